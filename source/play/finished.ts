import {isPlacing, replay} from '../engine/game.ts';
import {type GameRecord, sideOf} from '../engine/record.ts';
import {quote, type Refusal, refuse} from '../engine/refusal.ts';
import {otherSide, type Side} from '../engine/rules.ts';
import type {Jobs} from '../solver/types.ts';
import type {Storage} from '../storage/storage.ts';
import {type GameSummary, summarize} from './summary.ts';

export type Shooter = {readonly name: string; readonly question: Jobs['review']['question']};

/** A game that is over, and so has no secrets left from its players. */
export type FinishedGame = GameSummary & {
	readonly mode: string;
	/** The player's own side first. Empty if the game ended before both fleets were placed. */
	readonly shooters: readonly Shooter[];
};

export function openFinished(record: GameRecord, side: Side): FinishedGame {
	const game = replay(record);
	const shooters = [side, otherSide(side)].flatMap((shooter) => {
		const contestant = record.contestants[shooter];
		const question = game.waters[otherSide(shooter)];
		return contestant && question && !isPlacing(game) ? [{name: contestant.name, question}] : [];
	});
	return {...summarize(record, side), mode: record.rules.key, shooters};
}

export type HistoryPage = {readonly games: readonly FinishedGame[]; readonly total: number};

/** One player's finished games. Nobody else's can be reached from here. */
export class History {
	readonly #storage: Storage;
	readonly #player: string | undefined;

	constructor(storage: Storage, player: string | undefined) {
		this.#storage = storage;
		this.#player = player;
	}

	/** Latest first. */
	async page(skip: number, take: number): Promise<HistoryPage> {
		const player = this.#player;
		if (player === undefined) {
			return {games: [], total: 0};
		}

		const {records, total} = await this.#storage('finishedGames', player, skip, take);
		return {games: records.map((record) => openFinished(record, sideOf(record, player))), total};
	}

	/** The game with this id, or the latest. */
	async find(id: string | undefined): Promise<FinishedGame | Refusal> {
		const player = this.#player;
		if (id === undefined || player === undefined) {
			// More than one, in case the latest files are damaged.
			const {games} = await this.page(0, 5);
			return games[0] ?? refuse('You have no finished game to review');
		}

		const record = await this.#storage('finishedGame', player, id.toLowerCase());
		if (record) {
			return openFinished(record, sideOf(record, player));
		}

		const unfinished = await this.#storage('unfinishedGames', player);
		return unfinished.some((game) => game.id === id.toLowerCase())
			? refuse(`Game ${id} is unfinished; only a finished game can be reviewed`)
			: refuse(`You have no finished game with the id ${quote(id)}`);
	}
}
