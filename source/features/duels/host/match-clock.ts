import type {Cancel, Clock} from '../../../common/clock.ts';
import {isPlacing, timeoutsToForfeit} from '../../../engine/game/game.ts';
import {type Move, placeMove} from '../../../engine/game/record.ts';
import {otherSide, type Side, sides} from '../../../engine/rules/rules.ts';
import type {Referee} from '../../../host/games/referee.ts';
import type {Room, RoomClock} from '../../../host/games/room.ts';
import type {Timing} from '../../../protocol/games/views.ts';
import {comeBackMinutes, restartMinutes} from '../../../protocol/games/views.ts';
import {defaultTurnSeconds, placingSeconds} from '../timing.ts';

const minute = 60_000;
/** How often a disk that has refused the game is tried again. */
const retryAfter = 5000;

type MatchClockOptions = {
	readonly clock: Clock;
	/** The duel was under way when the server last stopped. */
	readonly isRestored: boolean;
	onFault(error: unknown): void;
};

/**
 * The clocks of a duel between people: placing, each turn, and each absence. None runs against a player
 * for the server's own faults: after a restart until both are back, or while the disk refuses the game.
 */
export class MatchClock implements RoomClock {
	/** Once absence has decided the duel it stays decided, however long the disk takes to record it. */
	verdict: Move | undefined;
	readonly #room: Room;
	readonly #referee: Referee;
	readonly #options: MatchClockOptions;
	readonly #awayUntil: (number | undefined)[] = [undefined, undefined];
	/** Who has made a move by their own hand, and not by the clock's. */
	readonly #hasActed = new Set<Side>();
	#voidAt: number | undefined;
	#deadline: number | undefined;
	#retryAt: number | undefined;
	/** What the deadline is for: the placing, or the turn after so many moves. */
	#stage: number | 'placing' | undefined;
	/** A turn that runs out on an absent player waits for them, but only once, or it could wait for ever. */
	#turn: 'running' | 'held' | 'extended' = 'running';
	readonly #isPresent = (side: Side): boolean => this.#room.isPresent(side);
	#isRuling = false;
	#isStopped = false;
	#cancelTimer: Cancel | undefined;

	constructor(room: Room, options: MatchClockOptions) {
		this.#room = room;
		this.#referee = room.referee;
		this.#options = options;
		this.#voidAt = options.isRestored ? options.clock.elapsed() + restartMinutes * minute : undefined;
	}

	get timing(): Timing | undefined {
		const awayUntil = sides.map((side) =>
			this.#isPresent(side) ? undefined : (this.#voidAt ?? this.#awayUntil[side]),
		);
		if (this.#isStopped) {
			return this.#referee.game.ending ? undefined : {awayUntil: [undefined, undefined], pause: 'stopping'};
		}

		return {deadline: this.#deadline, awayUntil, pause: this.#pause};
	}

	get #pause(): Timing['pause'] {
		if (this.#voidAt !== undefined) {
			return 'restart';
		}

		return this.#referee.diskFault ? 'disk' : undefined;
	}

	/** Nobody loses by giving up on an opponent who never came. */
	admit(move: Move): Move {
		if (!('side' in move)) {
			return move;
		}

		this.#hasActed.add(move.side);
		const isAlone = move.type === 'resign' && !this.#isPresent(otherSide(move.side));
		return isAlone && this.#isUnplayed() ? {type: 'void'} : move;
	}

	stop(): void {
		this.#isStopped = true;
		this.#cancelTimer?.();
	}

	/** Brings the clocks into line with the game and with who is there, after any change to either. */
	review(): void {
		this.#cancelTimer?.();
		this.#isStopped ||= this.#referee.game.ending !== undefined;
		if (this.#isStopped) {
			return;
		}

		const {clock} = this.#options;
		const now = clock.elapsed();
		this.verdict ??= this.#judgeAbsences(now);
		this.#timeTurn(now);
		this.#retryAt = this.#referee.diskFault ? (this.#retryAt ?? now + retryAfter) : undefined;
		if (!this.#isRuling && (this.#retryAt ?? now) <= now) {
			this.#rule(now);
		}

		const times = [this.#deadline, this.#voidAt, this.#retryAt, ...this.#awayUntil];
		const next = Math.min(...times.flatMap((time) => (time !== undefined && time > now ? time : [])));
		this.#cancelTimer = Number.isFinite(next)
			? clock.after(next - now, () => this.#room.publish())
			: undefined;
	}

	/** Whether a side has never acted, so that nobody can lose by the clock. In an arranged duel a no-show does lose. */
	#isUnplayed(): boolean {
		const isArranged = this.#referee.game.policy.arrangedFor !== undefined;
		// After a restart no clock runs until both have come back, which is to act.
		return !isArranged && !this.#options.isRestored && this.#hasActed.size < sides.length;
	}

	#judgeAbsences(now: number): Move | undefined {
		if (this.#voidAt !== undefined && (this.#voidAt <= now || !sides.every(this.#isPresent))) {
			return this.#voidAt <= now ? {type: 'void'} : undefined;
		}

		this.#voidAt = undefined;
		const [late, alsoLate] = sides.filter(
			(side) => (this.#awayUntil[side] ?? Number.POSITIVE_INFINITY) <= now,
		);
		for (const side of sides) {
			this.#awayUntil[side] = this.#isPresent(side)
				? undefined
				: (this.#awayUntil[side] ?? now + comeBackMinutes * minute);
		}

		if (alsoLate !== undefined) {
			return {type: 'void'};
		}

		// With nobody there, the duel waits to see whether the other stays away too. Coming back late is too late.
		if (late === undefined || !sides.some(this.#isPresent)) {
			return undefined;
		}

		return this.#isUnplayed() ? {type: 'void'} : {type: 'abandon', side: late};
	}

	#timeTurn(now: number): void {
		const {game, record, diskFault} = this.#referee;
		const turnSeconds = game.policy.match?.turnSeconds ?? defaultTurnSeconds;
		const stage = isPlacing(game) ? 'placing' : record.moves.length;
		const isPaused = this.#voidAt !== undefined || diskFault !== undefined || this.verdict !== undefined;
		if (stage !== this.#stage || isPaused) {
			this.#stage = stage;
			this.#turn = 'running';
			this.#deadline = undefined;
		}

		const isAway = stage !== 'placing' && !this.#isPresent(game.turn);
		if (isAway && this.#turn === 'running' && this.#deadline !== undefined && this.#deadline <= now) {
			this.#turn = 'held';
			this.#deadline = undefined;
		} else if (!isAway && this.#turn === 'held') {
			this.#turn = 'extended';
		}

		if (!isPaused && this.#turn !== 'held') {
			this.#deadline ??= now + 1000 * (stage === 'placing' ? placingSeconds : turnSeconds);
		}
	}

	#rule(now: number): void {
		const ruling = this.#startRuling(now);
		if (ruling) {
			this.#isRuling = true;
			ruling
				.then(() => {
					this.#isRuling = false;
					this.#retryAt = undefined;
					this.#room.publish();
				})
				.catch(this.#options.onFault);
		}
	}

	#startRuling(now: number): Promise<unknown> | undefined {
		const referee = this.#referee;
		const deadline = this.#deadline;
		if (this.verdict) {
			return referee.submit(this.verdict, () => !this.#isStopped);
		}

		if (deadline === undefined || deadline > now) {
			return referee.diskFault ? referee.save() : undefined;
		}

		// A move that was ahead of this in the queue may have been made, or have met a failing disk.
		const isDue = (): boolean => this.#deadline === deadline && !this.#isStopped;
		return referee.submit(this.#moveOutOfTime(), isDue);
	}

	#moveOutOfTime(): Move {
		const {waters, turn, timeouts} = this.#referee.game;
		const unplaced = sides.find((side) => !waters[side]);
		if (unplaced !== undefined) {
			return placeMove(unplaced, this.#room.drafts[unplaced] ?? []);
		}

		const wouldForfeit = timeouts[turn] === timeoutsToForfeit - 1;
		return wouldForfeit && this.#isUnplayed() ? {type: 'void'} : {type: 'timeout', side: turn};
	}
}
