import * as z from 'zod/mini';
import type {GameRecord} from '../engine/record.ts';
import type {Documents} from './documents.ts';
import {day, defineFormat, type Format, identifier, whole} from './format.ts';
import {allFinished, isStillOpen} from './game-files.ts';
import {duelResultOf, scoreOf} from './results.ts';

/** One player's totals. It stays small however many games they play. */
export type Career = {
	/** How many ranked solo games of a mode took a number of shots. */
	readonly solo: readonly {readonly mode: string; readonly shots: number; readonly games: number}[];
	/** By the computer's level, or `people`. */
	readonly duels: readonly {readonly against: string; readonly wins: number; readonly losses: number}[];
	/** The days whose daily board was finished. */
	readonly dailies: readonly string[];
	/** Games counted here but perhaps not yet archived, which a retry must not count again. */
	readonly counted: readonly string[];
};

export const emptyCareer: Career = {solo: [], duels: [], dailies: [], counted: []};

const careerFormat: Format<Career> = defineFormat(() =>
	z.strictObject({
		solo: z.array(z.strictObject({mode: identifier(), shots: whole(1, 10_000), games: whole(1)})),
		duels: z.array(z.strictObject({against: identifier(), wins: whole(), losses: whole()})),
		dailies: z.array(day()),
		counted: z.array(identifier()),
	}),
);

function careerFile(player: string): string {
	return `players/${player}/career.json`;
}

function withSolo(career: Career, mode: string, shots: number): Career {
	const tally = career.solo.find((entry) => entry.mode === mode && entry.shots === shots);
	const others = career.solo.filter((entry) => entry !== tally);
	return {...career, solo: [...others, {mode, shots, games: (tally?.games ?? 0) + 1}]};
}

function withDuel(career: Career, against: string, won: boolean): Career {
	const tally = career.duels.find((entry) => entry.against === against) ?? {against, wins: 0, losses: 0};
	const others = career.duels.filter((entry) => entry !== tally);
	const updated = won ? {...tally, wins: tally.wins + 1} : {...tally, losses: tally.losses + 1};
	return {...career, duels: [...others, updated]};
}

/** The same career if the game does not count. */
function withGame(career: Career, record: GameRecord, player: string): Career {
	const score = scoreOf(record);
	if (score) {
		return record.daily
			? {...career, dailies: [...career.dailies, record.daily]}
			: withSolo(career, record.rules.key, score.shots);
	}

	const duel = duelResultOf(record, player);
	return duel ? withDuel(career, duel.against, duel.won) : career;
}

/** A damaged career is rebuilt from the finished games. */
function loadCareer(documents: Documents, player: string): Career {
	const rebuild = (): Career =>
		allFinished(documents, player).reduce((career, record) => withGame(career, record, player), emptyCareer);
	return documents.readOrRebuild(careerFile(player), careerFormat, rebuild) ?? emptyCareer;
}

export function readCareer(documents: Documents, player: string): Career {
	return documents.tellingWhy(careerFile(player), () => loadCareer(documents, player)) ?? emptyCareer;
}

/** Adds a finished game to a career, unless that has been done. */
export function countOnce(documents: Documents, player: string, record: GameRecord): void {
	const before = loadCareer(documents, player);
	const after = withGame(before, record, player);
	if (after !== before && !before.counted.includes(record.id)) {
		const counted = [...before.counted.filter((id) => isStillOpen(documents, player, id)), record.id];
		documents.write(careerFile(player), careerFormat, {...after, counted});
	}
}
