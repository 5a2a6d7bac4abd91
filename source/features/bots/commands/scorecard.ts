import {missileCount} from '../../../engine/game/shot.ts';
import {type Result, summarize} from '../../../solver/players/simulate.ts';
import type {BotGame, Forfeit} from './bot-player.ts';

export type BotScore = Result & {
	readonly forfeits: number;
	/** The first few, with their games counted from 1. */
	readonly firstForfeits: readonly (Forfeit & {readonly game: number})[];
	/** The games that it was not asked to play, once it had been given up. They are among the forfeits. */
	readonly unplayed: number;
};

const keptForfeits = 3;
/** The forfeits in a row at which a bot is given up, by the best that it has done. */
const mostInARow = {nothing: 3, fired: 5, finished: 25};

/** Counts one bot's games. A forfeit counts as firing at every cell. */
export class Scorecard {
	played = 0;
	readonly #cells: number;
	readonly #histogram = new Map<number, number>();
	readonly #firstForfeits: (Forfeit & {game: number})[] = [];
	#finished = 0;
	#forfeitsInARow = 0;
	#unplayed = 0;

	constructor(cells: number) {
		this.#cells = cells;
	}

	add({shots, forfeit}: BotGame): void {
		this.played++;
		if (!forfeit) {
			this.#finished++;
			this.#forfeitsInARow = 0;
			this.#tally(missileCount(shots), 1);
			return;
		}

		this.#forfeitsInARow++;
		this.#tally(this.#cells, 1);
		if (this.#firstForfeits.length < keptForfeits) {
			this.#firstForfeits.push({...forfeit, game: this.played});
		}
	}

	isHopeless(hasFired: boolean): boolean {
		if (this.#finished > 0) {
			return this.#forfeitsInARow >= mostInARow.finished;
		}

		return this.#forfeitsInARow >= (hasFired ? mostInARow.fired : mostInARow.nothing);
	}

	forfeitUnplayed(games: number): void {
		this.#unplayed = games;
		this.#tally(this.#cells, games);
	}

	score(name: string): BotScore {
		return {
			...summarize(name, this.#histogram),
			forfeits: this.played + this.#unplayed - this.#finished,
			firstForfeits: this.#firstForfeits,
			unplayed: this.#unplayed,
		};
	}

	#tally(shots: number, games: number): void {
		this.#histogram.set(shots, (this.#histogram.get(shots) ?? 0) + games);
	}
}
