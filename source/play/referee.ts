import {apply, type Game, replay, shotsBy} from '../engine/game.ts';
import {includesLocation} from '../engine/location.ts';
import {alreadyGuessed} from '../engine/notation.ts';
import {type GameEvent, type GameRecord, unrankedReason} from '../engine/record.ts';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import type {SaveResult} from '../storage/open-games.ts';
import type {Outcome} from '../storage/settle.ts';
import {Changes} from './observable.ts';
import {storageCause, type World} from './services.ts';

export type RefereeOptions = {
	/** Whether the record came from storage. */
	readonly isSaved: boolean;
	/** On a server, a ranked game stops for a failing disk; locally it goes on unranked. */
	readonly isHosted: boolean;
};

/** A game against nobody, or the computer, is not kept until the player has committed to it. */
export function hasBegun({match, duel, events}: GameRecord): boolean {
	const commits = (event: GameEvent): boolean =>
		event.type === 'fire' ||
		event.type === 'resign' ||
		(event.type === 'place' && event.side === 0 && !!duel);
	return match !== undefined || events.some(commits);
}

/** The one authority over a game. It takes events in order, and saves each before anyone sees it. */
export class Referee {
	readonly changes = new Changes();
	record: GameRecord;
	game: Game;
	outcome: Outcome | undefined;
	/** Why the latest events are not on disk, while that is so. */
	saveProblem: string | undefined;
	/** How often another copy of the game was found to be ahead. */
	catchUps = 0;
	readonly #world: World;
	readonly #isHosted: boolean;
	#savedEvents: number;
	#queue: Promise<unknown> = Promise.resolve();

	constructor(record: GameRecord, world: World, {isSaved, isHosted}: RefereeOptions) {
		this.record = record;
		this.game = replay(record);
		this.#world = world;
		this.#isHosted = isHosted;
		this.#savedEvents = isSaved ? record.events.length : 0;
	}

	get isSaved(): boolean {
		return this.#savedEvents === this.record.events.length;
	}

	/** With `onlyAfter`, the event is dropped unless the game then has just that many events. */
	submit(event: GameEvent, onlyAfter?: number): Promise<Refusal | undefined> {
		return this.#enqueue(() =>
			onlyAfter === undefined || onlyAfter === this.record.events.length ? this.#decide(event) : undefined,
		);
	}

	/** Saves a game that has had no event yet. */
	async saveOpening(): Promise<void> {
		await this.#enqueue(() => this.#save(this.record).catch(storageCause));
	}

	#enqueue<Result>(work: () => Result | Promise<Result>): Promise<Result> {
		const result = this.#queue.then(work);
		this.#queue = result.catch(() => undefined);
		return result;
	}

	async #save(record: GameRecord): Promise<SaveResult | undefined> {
		const isKept = hasBegun(record) && record.contestants.some(({kind}) => kind === 'player');
		return isKept ? this.#world.storage('saveGame', record, this.#savedEvents) : undefined;
	}

	#extended(...events: GameEvent[]): GameRecord {
		return {...this.record, updatedAt: this.#world.clock.now(), events: [...this.record.events, ...events]};
	}

	async #decide(event: GameEvent): Promise<Refusal | undefined> {
		const game = apply(this.game, event);
		if (isRefusal(game)) {
			return game;
		}

		const record = this.#extended(event);
		let result: SaveResult | undefined;
		try {
			result = await this.#save(record);
		} catch (error) {
			return this.#goOnUnsaved(event, game, storageCause(error));
		}

		if (result?.state === 'discarded') {
			const resignation: GameEvent = {type: 'resign', side: 0};
			const ended = this.#extended(resignation);
			this.#publish(ended, replay(ended));
			return refuse('This game was discarded in another window');
		}

		if (result?.state === 'behind') {
			return this.#catchUp(result.record, result.outcome, event);
		}

		if (result) {
			this.#savedEvents = record.events.length;
			this.saveProblem = undefined;
			this.outcome = result.outcome;
		}

		this.#publish(record, game);
		if (result?.outcome?.place?.isThisGame || result?.outcome?.points !== undefined) {
			this.#world.scoreChanges.announce();
		}

		return undefined;
	}

	#goOnUnsaved(event: GameEvent, game: Game, cause: string): Refusal | undefined {
		if (this.#isHosted && !unrankedReason(this.record)) {
			return refuse(`The server could not save that move, so it was not made: ${cause}`);
		}

		const isMarked = this.record.events.some(({type}) => type === 'unsaved');
		this.saveProblem = cause;
		this.#publish(isMarked ? this.#extended(event) : this.#extended({type: 'unsaved'}, event), game);
		return undefined;
	}

	async #catchUp(
		stored: GameRecord,
		outcome: Outcome | undefined,
		event: GameEvent,
	): Promise<Refusal | undefined> {
		const seen = event.type === 'fire' ? shotsBy(this.game, event.side).length : 0;
		this.#savedEvents = stored.events.length;
		this.saveProblem = undefined;
		this.outcome = outcome;
		this.catchUps++;
		this.#publish({...stored, contestants: this.record.contestants}, replay(stored));
		if (event.type === 'fire' && stored.rules.remembersShots) {
			// The player could not have known of the other copy's shots, so repeating one costs nothing.
			const unseen = shotsBy(this.game, event.side).slice(seen);
			const repeated = unseen.find((shot) => includesLocation(event.cells, shot.location));
			if (repeated) {
				return alreadyGuessed(repeated.location);
			}
		}

		return this.#decide(event);
	}

	#publish(record: GameRecord, game: Game): void {
		this.record = record;
		this.game = game;
		this.changes.announce();
	}
}
