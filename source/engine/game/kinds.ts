import type {DuelTerms} from '../rules/rules.ts';

type MatchTerms = {
	readonly turnSeconds: number;
	readonly isPublic: boolean;
	/** A quick match between two keys; the ladder may still find the pair over its daily limit. */
	readonly forRating: boolean;
};

/** The deadline of a correspondence duel, which each player plays in their own time. */
export type CorrespondenceTerms = {
	readonly days: number;
	/** The deadline as first set. Time that the server is down afterwards is added to it. */
	readonly dueBy: number;
	/** The server's total downtime when the deadline was set, in milliseconds. */
	readonly downtime: number;
};

/** What the server arranged a duel for, such as a round of a tournament. Its players did not choose it. */
type Arranged = {readonly arrangedFor?: string};

/** A game's place in one of a server's events: it is game `number` of `games`. */
export type EventTerms = {
	readonly id: string;
	readonly name: string;
	readonly number: number;
	readonly games: number;
};

/** A solo game's place in a longer one that a feature keeps: it is stage `number` of `stages`. */
type StageTerms = {
	/** The word for the whole. */
	readonly series: string;
	/** How hard the whole is, from 1. */
	readonly difficulty: number;
	readonly number: number;
	readonly stages: number;
	readonly name: string;
	/** The shots to beat. */
	readonly par: number;
};

export type GameKind =
	/** `isCasual`: it is unranked, because its player has reached the limit on tables of their own rules. */
	| {readonly type: 'solo'; readonly seed?: string; readonly isCasual?: boolean}
	| {
			readonly type: 'daily';
			readonly day: string;
			/** After this it is too late to count. */
			readonly dueBy?: number;
			/** Its day was over before it was opened. */
			readonly isPast?: boolean;
			/** Nobody else has this fleet, so it is ranked by its score without luck. */
			readonly hasOwnFleet?: boolean;
	  }
	| {
			readonly type: 'event';
			readonly event: EventTerms;
			readonly dueBy: number;
			/** The admin has closed the event, so every further move is too late. It is not stored. */
			readonly isClosed?: boolean;
			/** How many moves had been made when the time ran out, if play went on after that. */
			readonly movesInTime?: number;
	  }
	/** `unranked`: why the whole is, as this stage begins. */
	| {readonly type: 'stage'; readonly stage: StageTerms; readonly unranked?: string}
	| {readonly type: 'computer'; readonly duel: DuelTerms; readonly seed?: string}
	/** Two people on a server, both there at once. */
	| ({readonly type: 'match'; readonly duel: DuelTerms; readonly terms: MatchTerms} & Arranged)
	/** Two people on a server, each in their own time. Side 0 has challenged side 1. */
	| ({
			readonly type: 'correspondence';
			readonly duel: DuelTerms;
			readonly terms: CorrespondenceTerms;
	  } & Arranged)
	/** Two people at one keyboard. */
	| {readonly type: 'pair'; readonly duel: DuelTerms};

/** All that follows from the kind of a game. Other code asks this, and never the kind's tag. */
export type Policy = Arranged & {
	/** Who plays, by side. */
	readonly seats: readonly ('person' | 'computer')[];
	/** Unset where only the player fires. */
	readonly duel?: DuelTerms;
	/** Two people on a server share the game. It belongs to neither of them, and is saved from the start. */
	readonly isShared: boolean;
	/** Both players must be there, and clocks run. */
	readonly match?: MatchTerms;
	/** There are no turns: each side fires when it likes, and sees the other's shots only at the end. */
	readonly correspondence?: CorrespondenceTerms;
	/** The game goes into this day's table, and not into that of its rules. */
	readonly day?: string;
	/** The game goes into this event's standings, besides the table of its rules. */
	readonly event?: EventTerms;
	/** The game counts only toward the whole, and is resumed through it. It is in no table, form or number to beat. */
	readonly stage?: StageTerms;
	/** A move after this time makes the game unranked. */
	readonly dueBy?: number;
	/** No move is dated before this time, even if the clock is set back. */
	readonly movesFrom?: number;
	/** One connection plays both sides, and sees neither fleet between turns. */
	readonly sharesKeyboard: boolean;
	readonly offersHints: boolean;
	readonly offersReveal: boolean;
	/** Why no game of this kind is ranked. */
	readonly unranked?: string;
	/** Whether a duel goes on its players' records of wins and losses. */
	readonly countsAsDuel: boolean;
	/**
	 * `free` leaves no mark on any figure. `spends` uses up an attempt, even before a shot. `loses` is
	 * resigning.
	 */
	readonly givingUp: 'free' | 'spends' | 'loses';
	/** Whether another like it can follow. */
	readonly hasNextGame: boolean;
};

const alone: Policy = {
	seats: ['person'],
	isShared: false,
	sharesKeyboard: false,
	offersHints: false,
	offersReveal: false,
	countsAsDuel: false,
	givingUp: 'free',
	hasNextGame: true,
};

const betweenPeople: Policy = {...alone, seats: ['person', 'person'], givingUp: 'loses'};

function shared({duel, arrangedFor}: {readonly duel: DuelTerms} & Arranged): Policy {
	return {
		...betweenPeople,
		duel,
		arrangedFor,
		isShared: true,
		countsAsDuel: true,
		hasNextGame: arrangedFor === undefined,
	};
}

export function policyOf(kind: GameKind): Policy {
	switch (kind.type) {
		case 'solo': {
			const casual = kind.isCasual ? 'too many tables' : undefined;
			return {
				...alone,
				offersHints: true,
				offersReveal: true,
				unranked: kind.seed === undefined ? casual : 'seeded',
			};
		}

		case 'daily':
			return {
				...alone,
				day: kind.day,
				dueBy: kind.dueBy,
				givingUp: 'spends',
				hasNextGame: false,
				offersHints: kind.isPast === true,
				unranked: kind.isPast ? 'past board' : undefined,
			};
		case 'event': {
			const {event, dueBy, isClosed} = kind;
			return {
				...alone,
				event,
				dueBy,
				movesFrom: isClosed ? dueBy + 1 : undefined,
				givingUp: 'spends',
				hasNextGame: event.number < event.games,
			};
		}

		case 'stage':
			return {
				...alone,
				stage: kind.stage,
				unranked: kind.unranked,
				offersHints: true,
				givingUp: 'spends',
				hasNextGame: false,
			};
		case 'computer':
			return {
				...betweenPeople,
				seats: ['person', 'computer'],
				duel: kind.duel,
				offersHints: true,
				countsAsDuel: kind.seed === undefined,
				unranked: kind.seed === undefined ? undefined : 'seeded',
			};
		case 'match':
			return {...shared(kind), match: kind.terms};
		case 'correspondence':
			return {...shared(kind), correspondence: kind.terms};
		case 'pair':
			return {...betweenPeople, duel: kind.duel, sharesKeyboard: true};
	}
}

/** The text that the game's randomness comes from, if the player gave one. */
export function seedOf(kind: GameKind): string | undefined {
	switch (kind.type) {
		case 'solo':
		case 'computer':
			return kind.seed;
		case 'daily':
		case 'event':
		case 'stage':
		case 'match':
		case 'correspondence':
		case 'pair':
			return undefined;
	}
}

/** `daily 2026-01-31` or `event spring 2/5`, for a game that is known by that and not by its rules. */
export function occasionOf({day, event, stage}: Policy): string | undefined {
	if (stage) {
		return `${stage.series} ${stage.number}/${stage.stages}: ${stage.name}`;
	}

	return event ? `event ${event.name} ${event.number}/${event.games}` : day && `daily ${day}`;
}
