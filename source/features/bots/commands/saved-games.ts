// The files that `simulate --save` writes and `review FILE` opens.

import fs from 'node:fs';
import path from 'node:path';
import {buffer} from 'node:stream/consumers';
import * as z from 'zod/mini';
import type {OutsideGame} from '../../../cli/command.ts';
import {parseJson} from '../../../cli/io/json.ts';
import {label, listOf, placement, rules, whole} from '../../../common/schemas.ts';
import {decodeText} from '../../../common/text-files.ts';
import type {Placement} from '../../../engine/fleet/placement.ts';
import {apply, shotsBy} from '../../../engine/game/game.ts';
import type {GameRecord, Move} from '../../../engine/game/record.ts';
import {tryReplay} from '../../../engine/game/replay.ts';
import {byMissile} from '../../../engine/game/shot.ts';
import {clearedWater} from '../../../engine/game/wrecks.ts';
import {cellIndex} from '../../../engine/location.ts';
import {count, printAim, printLocation} from '../../../engine/notation/notation.ts';
import {parseAttack} from '../../../engine/notation/weapon-line.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {longestSide, printable} from '../../../engine/rules/setup.ts';
import {localPlayer} from '../../../scoring/scores.ts';
import {diskCause} from '../../../storage/files/errors.ts';
import {defineFormat, fieldsOf} from '../../../storage/files/format.ts';
import type {BotGame, Forfeit} from './bot-player.ts';

/** It holds no seed, which would tell a bot of the fleets still to come. */
type SavedGame = {
	readonly bot: string;
	readonly game: number;
	readonly forfeit: Forfeit | null;
	readonly lines: readonly string[];
	readonly shots: readonly string[];
	readonly rules: Rules;
	readonly ships: readonly Placement[];
};

const largestFileMegabytes = 4;

const savedGameFormat = defineFormat<SavedGame>(() =>
	z.strictObject({
		bot: label(),
		game: whole(1),
		forfeit: z.nullable(z.strictObject({cause: z.string(), errors: listOf(z.string(), 100)})),
		lines: z.array(z.string()),
		shots: listOf(z.string(), 2 * longestSide ** 2),
		rules: rules(),
		ships: z.array(placement()),
	}),
);

/** Whatever in a bot's name could mean something in a path is spelled as its code. */
function safeName(bot: string): string {
	return bot.replace(/^-|[^\p{L}\p{M}\p{N}_-]/gu, (sign) =>
		Buffer.from(sign).toString('hex').replace(/../g, '%$&'),
	);
}

/** `ada-007.json` */
function fileName(bot: string, number: number, games: number): string {
	return `${safeName(bot)}-${String(number).padStart(String(games).length, '0')}.json`;
}

/** Moves the files that these bots' games could replace, or be mixed up with, into a new folder, and names that. */
function moveEarlierGames(folder: string, bots: readonly string[]): string | undefined {
	// Some file systems ignore letter case.
	const names = new Set(bots.map((bot) => `${safeName(bot).toLowerCase()}-N`));
	const files = fs.readdirSync(folder);
	const earlier = files.filter((file) => names.has(file.toLowerCase().replace(/\d+\.json$/, 'N')));
	if (earlier.length === 0) {
		return undefined;
	}

	let run = 1;
	while (files.includes(`earlier-${run}`)) {
		run++;
	}

	const target = path.join(folder, `earlier-${run}`);
	fs.mkdirSync(target);
	for (const file of earlier) {
		fs.renameSync(path.join(folder, file), path.join(target, file));
	}

	return target;
}

/** Writes a run's games into a folder. After a fault of the disk it writes no more, so that play can go on. */
export class GameSaver {
	problem: Refusal | undefined;
	readonly #folder: string;
	readonly #rules: Rules;
	readonly #games: number;

	constructor(folder: string, rules: Rules, games: number) {
		this.#folder = folder;
		this.#rules = rules;
		this.#games = games;
	}

	/** Gives the folder to which an earlier run's games were moved, if there were any. */
	prepareFolder(bots: readonly string[]): string | undefined {
		return this.#attempt(() => {
			fs.mkdirSync(this.#folder, {recursive: true});
			fs.accessSync(this.#folder, fs.constants.W_OK);
			return moveEarlierGames(this.#folder, bots);
		});
	}

	readonly save = (bot: string, number: number, {fleet, shots, lines, forfeit}: BotGame): void => {
		const content = savedGameFormat.encode({
			bot,
			game: number,
			forfeit: forfeit ?? null,
			lines,
			shots: byMissile(shots).map(([first]) => printAim(first)),
			rules: this.#rules,
			ships: fleet.map(({bow, direction}) => ({bow, direction})),
		});
		const file = path.join(this.#folder, fileName(bot, number, this.#games));
		this.#attempt(() =>
			fs.writeFileSync(file, `${JSON.stringify(content, undefined, '\t')}\n`, {flag: 'wx'}),
		);
	};

	#attempt<Value>(write: () => Value): Value | undefined {
		try {
			return this.problem ? undefined : write();
		} catch (error) {
			this.problem = refuse(`Games cannot be saved in ${this.#folder}: ${diskCause(error)}`);
			return undefined;
		}
	}
}

/** The full screen has room for two notices, so a forfeit takes one. */
function noticesOf({bot, forfeit}: SavedGame, besideWrecks: readonly string[]): string[] {
	const lastError = forfeit?.errors.at(-1);
	return [
		forfeit && `${bot} forfeited: it ${forfeit.cause}${lastError ? ` (${lastError})` : ''}`,
		besideWrecks.length > 0 &&
			`The review leaves out ${count(besideWrecks.length, 'shot')} beside a wreck, where no ship can be: ${besideWrecks.join(' ')}`,
	].flatMap((notice) => (notice ? printable(notice.slice(0, 1000)) : []));
}

/** As a solo game, which a forfeit gives up. Nothing if it could not have been played. */
function toOutsideGame(saved: SavedGame): OutsideGame | undefined {
	const {bot, forfeit} = saved;
	const start: GameRecord = {
		id: String(saved.game),
		startedAt: 0,
		updatedAt: 0,
		rules: saved.rules,
		kind: {type: 'solo'},
		contestants: [{kind: 'player', id: localPlayer, name: bot, alias: true}],
		moves: [{type: 'place', side: 1, ships: saved.ships}],
		notes: [],
	};
	const moves = [...start.moves];
	const besideWrecks: string[] = [];
	let game = tryReplay(start);
	for (const call of saved.shots) {
		const attack = parseAttack(saved.rules, call);
		if (isRefusal(game) || isRefusal(attack)) {
			return undefined;
		}

		const move: Move = {...attack, side: 0};
		const location = attack.type === 'fire' ? attack.cells[0] : undefined;
		// A bot may waste a shot there, but a person may not, so a game's record cannot hold one.
		if (
			location &&
			clearedWater({rules: saved.rules, shots: shotsBy(game, 0)}).has(cellIndex(saved.rules, location))
		) {
			besideWrecks.push(printLocation(location));
		} else {
			game = apply(game, move);
			moves.push(move);
		}
	}

	if (isRefusal(game) || Boolean(game.ending) === Boolean(forfeit)) {
		return undefined;
	}

	const record: GameRecord = {...start, moves: forfeit ? [...moves, {type: 'resign', side: 0}] : moves};
	return {record, notices: noticesOf(saved, besideWrecks)};
}

export async function openSavedGame(file: string): Promise<OutsideGame | Refusal> {
	const mostBytes = largestFileMegabytes * 1024 * 1024;
	const bytes = await buffer(fs.createReadStream(file, {end: mostBytes})).catch((error: unknown) =>
		refuse(`${file} cannot be read: ${diskCause(error)}`),
	);
	if (isRefusal(bytes)) {
		return bytes;
	}

	if (bytes.length > mostBytes) {
		return refuse(`${file} is larger than ${largestFileMegabytes} MB, which no saved game is`);
	}

	const reading = savedGameFormat.decode(fieldsOf(parseJson(decodeText(bytes))));
	const game = reading.state === 'sound' ? toOutsideGame(reading.value) : undefined;
	const cause = reading.state === 'closed' ? reading.cause : 'it is not a game as simulate --save writes it';
	return game ?? refuse(`${file} cannot be reviewed: ${cause}`);
}
