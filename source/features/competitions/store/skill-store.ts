import * as z from 'zod/mini';
import {identifier, whole} from '../../../common/schemas.ts';
import type {GameRecord} from '../../../engine/game/record.ts';
import {onceEach} from '../../../engine/once-each.ts';
import {readGameIndex} from '../../../storage/derived/game-indexes.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {defineFormat, type Format} from '../../../storage/files/format.ts';
import {FinishedGames} from '../../../storage/games/finished-games.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import type {GameSkill} from '../scoring/skill.ts';

type KnownSkill = GameSkill & {readonly game: string};

export const skillsFormat: Format<{games: readonly KnownSkill[]}> = defineFormat(
	() => {
		const known = z.strictObject({game: identifier(), skill: z.number(), choices: whole(), matches: whole()});
		return z.strictObject({games: z.array(known)});
	},
	{isLarge: true},
);

export const skillsFile = (event: string): string => `skills/${event}.json`;

const byGame = onceEach(
	(skills: readonly KnownSkill[]) => new Map(skills.map((skill) => [skill.game, skill])),
);

/** How the games of each event were played. What a file lacks is worked out again from the games. */
export class SkillStore {
	readonly #documents: Documents;

	constructor({documents}: DataFolder) {
		this.#documents = documents;
	}

	/** Of the games in which a player sank the fleet in time: the skills that are known, and the other games. */
	ofPlayer({id, until, games}: TimedEvent, player: string): {known: GameSkill[]; unknown: GameRecord[]} {
		const counted = readGameIndex(this.#documents, player)
			.filter(({event, time}) => event === id && time <= until)
			.slice(-games)
			.filter(({shots}) => shots !== undefined);
		const skills = byGame(this.#read(id));
		const known = counted.flatMap(({game}) => skills.get(game) ?? []);
		const finished = new FinishedGames(this.#documents, player);
		const unknown = counted.filter(({game}) => !skills.has(game));
		return {known, unknown: unknown.flatMap(({game}) => finished.find(game) ?? [])};
	}

	keep(event: string, skill: KnownSkill): void {
		this.#documents.locked(() => {
			const others = this.#read(event).filter(({game}) => game !== skill.game);
			this.#documents.write(skillsFile(event), skillsFormat, {games: [...others, skill]});
		});
	}

	#read(event: string): readonly KnownSkill[] {
		return this.#documents.read(skillsFile(event), skillsFormat)?.games ?? [];
	}
}
