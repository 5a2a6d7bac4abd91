import {duelLevels} from '../engine/levels.ts';
import {printDay} from '../engine/notation.ts';
import {type Career, emptyCareer} from '../storage/careers.ts';
import type {Rung} from '../storage/ladder.ts';
import type {Score} from '../storage/results.ts';
import type {Ranking} from '../storage/tables.ts';
import {streakOf} from './daily.ts';
import type {Player} from './player.ts';
import type {World} from './services.ts';

export type {Rung} from '../storage/ladder.ts';
export type {Score} from '../storage/results.ts';
export {printRanking} from '../storage/score-sheet.ts';
export type {Placed, Ranking} from '../storage/tables.ts';

/** A player's own ranked games in one mode. */
export type Tally = {
	readonly played: number;
	readonly best: number;
	readonly mean: number;
	/** Games by the shots that they took. */
	readonly histogram: ReadonlyMap<number, number>;
};

export type Scores = {
	readonly modes: readonly {readonly mode: string; readonly ranking: Ranking<Score>; readonly own?: Tally}[];
	readonly daily: {readonly day: string; readonly ranking: Ranking<Score>; readonly streak: number};
	readonly duels: Career['duels'];
	/** Only a server has one. */
	readonly ladder: Ranking<Rung> | undefined;
};

function tallyOf(career: Career, mode: string): Tally | undefined {
	const entries = career.solo.filter((entry) => entry.mode === mode);
	const played = entries.reduce((sum, {games}) => sum + games, 0);
	return played === 0
		? undefined
		: {
				played,
				best: Math.min(...entries.map(({shots}) => shots)),
				mean: entries.reduce((sum, {shots, games}) => sum + shots * games, 0) / played,
				histogram: new Map(entries.map(({shots, games}) => [shots, games])),
			};
}

/** The tables and totals, as one player sees them. */
export class Scoreboard {
	readonly changes: World['scoreChanges'];
	readonly #world: World;
	readonly #player: Player;

	constructor(world: World, player: Player) {
		this.changes = world.scoreChanges;
		this.#world = world;
		this.#player = player;
	}

	rankings(): Promise<{mode: string; ranking: Ranking<Score>}[]> {
		return this.#world.storage('modeRankings', this.#player.id ?? '');
	}

	async everything(): Promise<Scores> {
		const {storage, clock} = this.#world;
		const player = this.#player.id ?? '';
		const day = printDay(clock.now());
		const [rankings, career, daily, ladder] = await Promise.all([
			this.rankings(),
			this.#career(),
			storage('dailyRanking', player, day),
			this.#player.isHosted ? storage('ladder', player) : undefined,
		]);
		return {
			modes: rankings.map((table) => ({...table, own: tallyOf(career, table.mode)})),
			daily: {day, ranking: daily, streak: streakOf(career.dailies, day)},
			duels: [...duelLevels, ...(this.#player.isHosted ? ['people'] : [])].map(
				(against) => career.duels.find((tally) => tally.against === against) ?? {against, wins: 0, losses: 0},
			),
			ladder,
		};
	}

	async best(mode: string): Promise<number | undefined> {
		return tallyOf(await this.#career(), mode)?.best;
	}

	async streak(day: string): Promise<number> {
		return streakOf((await this.#career()).dailies, day);
	}

	async #career(): Promise<Career> {
		return this.#player.id === undefined ? emptyCareer : this.#world.storage('career', this.#player.id);
	}
}
