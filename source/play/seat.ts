import type {Fleet} from '../engine/fleet.ts';
import {shotsBy} from '../engine/game.ts';
import type {Location} from '../engine/location.ts';
import {type GameEvent, type MatchTerms, placeEvent, unrankedReason} from '../engine/record.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import type {Side} from '../engine/rules.ts';
import type {Evidence} from '../engine/shot.ts';
import {type View, viewGame} from '../engine/view.ts';
import type {Outcome} from '../storage/settle.ts';
import {type FinishedGame, openFinished} from './finished.ts';
import type {Watchable} from './observable.ts';
import {hasBegun, type Referee} from './referee.ts';

/** What a seat knows of the people and clocks around a game. */
export type RoomView = {
	/** The legal fleet that placing starts from, and that stands if time runs out. */
	readonly draft?: Fleet;
	/** When the turn, or the placing, runs out. */
	readonly deadline?: number;
	/** By side: when an absent player forfeits. */
	readonly awayUntil?: readonly (number | undefined)[];
	/** By side. */
	readonly wantsRematch?: readonly boolean[];
};

export type SeatView = View &
	RoomView & {
		readonly id: string;
		/** By side. */
		readonly names: readonly string[];
		readonly daily: string | undefined;
		readonly match: MatchTerms | undefined;
		/** Why the game counts toward no table. */
		readonly unranked: string | undefined;
		readonly offersHints: boolean;
		readonly hasBegun: boolean;
		readonly isSaved: boolean;
		readonly saveProblem: string | undefined;
		readonly catchUps: number;
		readonly outcome: Outcome | undefined;
	};

export type Command =
	| {readonly type: 'fire'; readonly cells: readonly Location[]}
	| {readonly type: 'place'; readonly fleet: Fleet}
	| {readonly type: 'reveal'; readonly shown: boolean}
	| {readonly type: 'hint' | 'resign'};

/** A place at a game. The local player, the computer, an SSH player and a watcher each sit in one. */
export type Seat = Watchable<SeatView> & {
	submit(command: Command): Promise<Refusal | undefined>;
	/** Notes where the ships lie so far, in case the time for placing runs out. */
	arrange(fleet: Fleet): void;
	/** Every answer that this side has been given, even those that the rules no longer show. */
	evidence(): Evidence;
	/** The whole game for review, once it is over. */
	finished(): FinishedGame | undefined;
	/** Resolves when the other side has agreed, or cannot. */
	rematch(): Promise<Seat | Refusal>;
	leave(): void;
};

/** What surrounds a duel. */
export type Room = Partial<Pick<Seat, 'arrange' | 'rematch' | 'leave'>> & {view?(): RoomView};

function toEvent(command: Command, side: Side): GameEvent {
	switch (command.type) {
		case 'fire':
			return {type: 'fire', side, cells: command.cells};
		case 'place':
			return placeEvent(side, command.fleet);
		case 'reveal':
			return command;
		case 'hint':
			return {type: 'hint'};
		case 'resign':
			return {type: 'resign', side};
	}
}

function buildView(referee: Referee, side: Side | undefined, room: Room): SeatView {
	const {record, game} = referee;
	const isGuest = side !== undefined && record.contestants[side]?.kind === 'guest';
	return {
		...viewGame(game, side),
		...room.view?.(),
		id: record.id,
		names: record.contestants.map(({name}) => name),
		daily: record.daily,
		match: record.match,
		unranked: isGuest ? 'guest' : unrankedReason(record),
		offersHints: !record.daily && !record.match,
		hasBegun: hasBegun(record),
		isSaved: referee.isSaved,
		saveProblem: referee.saveProblem,
		catchUps: referee.catchUps,
		outcome: referee.outcome,
	};
}

/** A seat on one side, or with no side a watcher's. */
export function takeSeat(referee: Referee, side: Side | undefined, room: Room = {}): Seat {
	let latest: {change: number; view: SeatView} | undefined;
	let hasLeft = false;
	const get = (): SeatView => {
		if (latest?.change !== referee.changes.get()) {
			latest = {change: referee.changes.get(), view: buildView(referee, side, room)};
		}

		return latest.view;
	};

	return {
		get,
		subscribe: referee.changes.subscribe,
		async submit(command: Command): Promise<Refusal | undefined> {
			if (side === undefined) {
				return refuse('You are only watching');
			}

			if (command.type === 'hint' && !get().offersHints) {
				return refuse('Hints are not offered on the daily board or against another person');
			}

			return referee.submit(toEvent(command, side));
		},
		arrange: (fleet: Fleet): void => room.arrange?.(fleet),
		evidence: (): Evidence => ({
			rules: referee.game.rules,
			shots: side === undefined ? [] : shotsBy(referee.game, side),
		}),
		finished: (): FinishedGame | undefined =>
			side !== undefined && referee.game.ending ? openFinished(referee.record, side) : undefined,
		rematch: async (): Promise<Seat | Refusal> =>
			(referee.game.ending && (await room.rematch?.())) ?? refuse('There is no rematch to be had'),
		leave(): void {
			if (!hasLeft) {
				hasLeft = true;
				room.leave?.();
			}
		},
	};
}

export function isOwnTurn(view: SeatView): boolean {
	return view.phase === 'battle' && view.turn === view.side;
}
