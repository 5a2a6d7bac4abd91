import type {Rules} from '../../../engine/rules/rules.ts';
import type {GameIndex} from '../../../scoring/game-index.ts';

/** A competition in which each player has a fixed number of solo games to play before a deadline. */
export type TimedEvent = {
	readonly id: string;
	readonly name: string;
	/** Whom it is for, as `ForClass` has it. */
	readonly classId?: string;
	readonly rules: Rules;
	readonly games: number;
	/** When it closes, or closed. */
	readonly until: number;
	/** The admin has closed it. It stays closed even if the clock is set back. */
	readonly isClosed?: boolean;
	/** The deadline as it was typed, while no server has started and so its time zone is not known. */
	readonly typedUntil?: string;
	/** Set while a lesson waits to be started: how long it will last from then. */
	readonly minutes?: number;
	/** It is played in a room, against a clock that stops while the server is down. */
	readonly isLesson?: boolean;
	/** A game that the deadline cut short counts for how far it had got. Events that closed under 1.2.0 lack this. */
	readonly countsUnfinished?: boolean;
	/** Players who have a later deadline of their own. */
	readonly extensions?: readonly {readonly player: string; readonly until: number}[];
	/** Players who need not play it, and get no mark. */
	readonly excused?: readonly string[];
};

/** The event as it holds for one player, with nothing in it about any other. */
export function eventFor(
	{extensions, excused, ...event}: TimedEvent,
	player: string | undefined,
): TimedEvent {
	const extension = extensions?.find((own) => own.player === player && own.until > event.until);
	return {
		...event,
		...(extension && {until: extension.until, isClosed: undefined}),
		...(player !== undefined && excused?.includes(player) && {excused: [player]}),
	};
}

/** A game that has ended. One that was discarded has no `shots`, and `adjusted` follows the end by a moment. */
export type Attempt = {readonly time: number; readonly shots?: number; readonly adjusted?: number};

/** Somebody who takes part in an event, with their games that have ended, oldest first. */
export type EventPlayer = {readonly player: string; readonly attempts: readonly Attempt[]};

/** The same, with what each game that their deadline cut short counts as. */
export type MarkedPlayer = EventPlayer & {readonly unfinished?: readonly number[]};

export type EventStanding = {
	readonly player: string;
	/** The mean adjusted shots; unset while no game counts. */
	readonly mean: number | undefined;
	/** The games in which the fleet was sunk. */
	readonly finished: number;
	/** The games that count as firing at every cell. */
	readonly forfeited: number;
};

export function attemptsAt(gameIndex: GameIndex, event: string): Attempt[] {
	return gameIndex
		.filter((entry) => entry.event === event)
		.map(({time, shots, adjusted}) => ({time, shots, adjusted}))
		.reverse();
}

export function eventsIn(gameIndex: GameIndex): string[] {
	return [...new Set(gameIndex.flatMap(({event}) => event ?? []))];
}

export function isOpen({until, isClosed}: Pick<TimedEvent, 'until' | 'isClosed'>, now: number): boolean {
	return !isClosed && now < until;
}

export type Phase = 'waiting' | 'playing' | 'over';

export function phaseOf(event: TimedEvent, now: number): Phase {
	if (!isOpen(event, now)) {
		return 'over';
	}

	return event.minutes === undefined ? 'playing' : 'waiting';
}

/** The mean as it is exported. Players with the same mark share a rank. */
export function markOf({mean}: Pick<EventStanding, 'mean'>): number | null {
	return mean === undefined ? null : Math.round(mean * 100) / 100;
}

function standingOf(event: TimedEvent, entrant: MarkedPlayer, now: number): EventStanding {
	const {player, attempts, unfinished = []} = entrant;
	const {rules, games, until} = event;
	if (event.excused) {
		return {player, mean: undefined, finished: 0, forfeited: 0};
	}

	const counted = attempts.filter(({time}) => time <= until).slice(0, games);
	const sunk = counted.filter(({shots}) => shots !== undefined);
	const cutShort = unfinished.slice(0, games - counted.length);
	// Unplayed games count against a player, or whoever began well could stop there.
	const forfeited = (isOpen(event, now) ? counted.length : games) - sunk.length - cutShort.length;
	const everyCell = rules.rows * rules.columns;
	// Nobody may gain by discarding a game that is going badly.
	const figures = [...sunk.flatMap(({adjusted}) => adjusted ?? []), ...cutShort].map((figure) =>
		Math.min(everyCell, figure),
	);
	const total = figures.reduce((sum, figure) => sum + figure, forfeited * everyCell);
	const known = figures.length + forfeited;
	return {player, mean: known === 0 ? undefined : total / known, finished: sunk.length, forfeited};
}

/** Best first. While the event is open, a mean is of the games that have ended. */
export function standingsOf(
	event: TimedEvent,
	entrants: readonly MarkedPlayer[],
	now: number,
): EventStanding[] {
	const last = Number.MAX_SAFE_INTEGER;
	// Few players have terms of their own, and a table can have 50,000.
	const usual = eventFor(event, undefined);
	const special = new Set([...(event.excused ?? []), ...(event.extensions ?? []).map(({player}) => player)]);
	const termsOf = (player: string): TimedEvent => (special.has(player) ? eventFor(event, player) : usual);
	return entrants
		.map((entrant) => standingOf(termsOf(entrant.player), entrant, now))
		.sort((a, b) => (a.mean ?? last) - (b.mean ?? last) || b.finished - a.finished);
}
