import {isPlacing} from '../engine/game.ts';
import type {GameEvent} from '../engine/record.ts';
import {otherSide, type Side, sides} from '../engine/rules.ts';
import type {Cancel, Clock} from './clock.ts';
import type {Referee} from './referee.ts';

export {timeoutsToForfeit} from '../engine/game.ts';

const placingSeconds = 90;
export const comeBackSeconds = 120;
/** For a ruling that the disk would not take. */
const retryAfter = 5000;

export type MatchClockOptions = {
	readonly clock: Clock;
	readonly turnSeconds: number;
	/** The event that places a side's fleet as it last stood. */
	placeDraft(side: Side): GameEvent;
	onFault(error: unknown): void;
};

/** The clocks of a duel between people: placing, each turn, and each absence. */
export class MatchClock {
	deadline: number | undefined;
	readonly awayUntil: (number | undefined)[] = [undefined, undefined];
	readonly #referee: Referee;
	readonly #options: MatchClockOptions;
	readonly #timers = new Map<string, Cancel>();
	#timedEvents = -1;
	/** A turn that runs out on an absent player waits for them, but only once, or it could wait for ever. */
	#turn: 'running' | 'held' | 'extended' = 'running';
	#isStopped = false;

	/** Both sides count as away until they arrive. */
	constructor(referee: Referee, options: MatchClockOptions) {
		this.#referee = referee;
		this.#options = options;
		for (const side of sides) {
			this.depart(side);
		}

		referee.changes.subscribe(() => this.#follow());
		this.#follow();
	}

	arrive(side: Side): void {
		this.awayUntil[side] = undefined;
		this.#cancel(`away ${side}`);
		if (this.#turn === 'held' && this.#referee.game.turn === side) {
			this.#turn = 'extended';
			this.#startTurn();
		}

		this.#judgeAbsences();
	}

	depart(side: Side): void {
		this.awayUntil[side] = this.#start(`away ${side}`, comeBackSeconds * 1000, () => this.#judgeAbsences());
	}

	stop(): void {
		this.#isStopped = true;
		this.deadline = undefined;
		this.awayUntil.fill(undefined);
		for (const name of [...this.#timers.keys()]) {
			this.#cancel(name);
		}
	}

	#follow(): void {
		const {game, record} = this.#referee;
		if (game.ending) {
			this.stop();
		} else if (isPlacing(game)) {
			this.deadline ??= this.#start('turn', placingSeconds * 1000, () => this.#endPlacing());
		} else if (record.events.length !== this.#timedEvents) {
			this.#timedEvents = record.events.length;
			this.#turn = 'running';
			this.#startTurn();
		}
	}

	#startTurn(): void {
		this.deadline = this.#start('turn', this.#options.turnSeconds * 1000, () => this.#endTurn());
	}

	#endPlacing(): void {
		for (const side of sides.filter((owner) => !this.#referee.game.waters[owner])) {
			this.#rule(this.#options.placeDraft(side), undefined, () => this.#endPlacing());
		}
	}

	#endTurn(): void {
		const side = this.#referee.game.turn;
		if (this.awayUntil[side] !== undefined && this.#turn === 'running') {
			this.#turn = 'held';
			this.deadline = undefined;
			this.#referee.changes.announce();
		} else {
			const events = this.#timedEvents;
			const expire = (): void => this.#rule({type: 'timeout', side}, events, expire);
			expire();
		}
	}

	#judgeAbsences(): void {
		const isOverdue = (side: Side): boolean =>
			this.awayUntil[side] !== undefined && !this.#timers.has(`away ${side}`);
		const loser = sides.find((side) => isOverdue(side) && this.awayUntil[otherSide(side)] === undefined);
		if (sides.every(isOverdue) || loser !== undefined) {
			const event: GameEvent = loser === undefined ? {type: 'void'} : {type: 'abandon', side: loser};
			this.#rule(event, undefined, () => this.#judgeAbsences());
		}
	}

	#rule(event: GameEvent, onlyAfter: number | undefined, retry: () => void): void {
		this.#referee.submit(event, onlyAfter).then((refusal) => {
			if (refusal) {
				this.#start(`retry ${event.type}`, retryAfter, retry);
			}
		}, this.#options.onFault);
	}

	/** Gives the time at which the timer will go off. */
	#start(name: string, milliseconds: number, action: () => void): number | undefined {
		if (this.#isStopped) {
			return undefined;
		}

		const {clock} = this.#options;
		this.#cancel(name);
		this.#timers.set(
			name,
			clock.after(milliseconds, () => {
				this.#timers.delete(name);
				action();
			}),
		);
		return clock.now() + milliseconds;
	}

	#cancel(name: string): void {
		this.#timers.get(name)?.();
		this.#timers.delete(name);
	}
}
