import type {Fleet} from '../engine/fleet/fleet.ts';
import type {Turn} from '../engine/game/play.ts';
import type {Attack} from '../engine/game/record.ts';
import type {Evidence, Shot} from '../engine/game/shot.ts';
import type {Location} from '../engine/location.ts';
import type {Refusal} from '../engine/refusal.ts';
import type {Level} from '../engine/rules/levels.ts';
import type {Rules} from '../engine/rules/rules.ts';
import type {WeaponName, WeaponUse} from '../engine/rules/weapons.ts';

export type Odds = {
	/** False when no layout was found that fits the evidence. Every chance is then 0. */
	readonly possible: boolean;
	/** Given with `possible: false` when the search gave up, and so did not prove that no layout fits. */
	readonly isUnproven?: true;
	/** False for an estimate, which gives 0 or 1 only where that is proved. */
	readonly exact: boolean;
	/** Each cell's chance of holding a ship, from 0 to 1, in reading order. */
	readonly chances: readonly number[];
	/** How many layouts fit, with ships told apart; nothing for an estimate, or past 2^53. */
	readonly layouts: number | undefined;
	/** How many of them cover each cell, in reading order; nothing where `layouts` is nothing. */
	readonly counts: readonly number[] | undefined;
	/** The likeliest cell not yet fired at, the first on a tie; none once every ship is sunk. */
	readonly best: Location | undefined;
};

export type Grade = 'best' | 'good' | 'inaccurate' | 'blunder';

export const mistakeKinds = ['repeat', 'no-room', 'left-damaged', 'wrong-end', 'long-odds'] as const;
export type MistakeKind = (typeof mistakeKinds)[number];

/** The reason is a sentence that is true of the position. */
export type Mistake = {readonly kind: MistakeKind; readonly reason: string};

/** All that can be said of a shot before it is answered. */
export type Judgement = {
	/** The odds as they stood when it was aimed. */
	readonly odds: Odds;
	/** The chance, from 0 to 1, that this shot would make a new hit. */
	readonly chance: number;
	readonly best: Location;
	readonly bestChance: number;
	/** The shot that this one is graded against: `best`, unless that was a certain hit, which can wait. */
	readonly standard: Location;
	readonly standardChance: number;
	/** A shot that `admiral` would fire: this one, if it is such a shot. */
	readonly advised: Location;
	readonly grade: Grade;
	/** The chance given up against the standard; 0 where nothing was lost. */
	readonly cost: number;
	/** Given for an inaccurate shot or a blunder, and for no other. */
	readonly mistake?: Mistake;
	/** On a weapon's shots. The first is graded by how well the weapon was aimed, from 0 to 1, beside the best aim. */
	readonly weapon?: {
		readonly quality: number;
		readonly best?: WeaponUse;
		/** How many plain shots' searching the best aim does. */
		readonly worth?: number;
	};
};

/** What lies behind a mistake: its kind, with the ways of searching badly told apart. */
export type Habit = Exclude<MistakeKind, 'long-odds'> | 'crowding' | 'rim' | 'small-gap' | 'weapon';

/** A mistake, with its near-repeats. */
export type Moment = {
	/** Indexes among the shots, the costliest first. */
	readonly shots: readonly [number, ...number[]];
	readonly shotsLost: number;
};

export type ReviewedShot = Judgement & {
	/** How many shots longer it made the game, on average; 0 unless it is a mistake. */
	readonly shotsLost: number;
	/** Given for a mistake. */
	readonly habit?: Habit;
	readonly shot: Shot;
	/** How many earlier shots had been answered when this one was aimed. */
	readonly known: number;
	/** Hits made minus hits expected, up to and including this shot. */
	readonly luck: number;
};

export function isMistake({grade}: Pick<Judgement, 'grade'>): boolean {
	return grade === 'inaccurate' || grade === 'blunder';
}

/** Shots plus luck is the adjusted score: what the game would have taken with average luck. */
export type Adjustment = {
	readonly adjustedShots: number;
	readonly luckInShots: number;
	/** Given when full odds would have taken too long, so that rougher ones were used. */
	readonly isRough?: true;
};

export type Review = {
	/** One for each shot of the evidence, so a weapon may have several. */
	readonly shots: readonly ReviewedShot[];
	/** From 0 to 100. */
	readonly accuracy: number;
	readonly hits: number;
	readonly expectedHits: number;
	/** Hits made minus hits expected. */
	readonly luck: number;
	/** What all the mistakes cost together. */
	readonly shotsLost: number;
	/** Up to three, the costliest first. */
	readonly moments: readonly Moment[];
	/** The one that cost most, if it cost enough to speak of. */
	readonly habit: {readonly name: Habit; readonly times: number; readonly shotsLost: number} | undefined;
	/** Whether the shots sank the fleet. Only then are the next two given. */
	readonly finished: boolean;
	readonly adjustedShots: number | undefined;
	readonly luckInShots: number | undefined;
	/** Given when full odds would have taken too long, so that rougher ones were used. */
	readonly isRough?: true;
};

/** The shots that `admiral` needs on one fleet. */
export type Par = {readonly shots: number; readonly isRough: boolean};

/** What the solver can be asked, with the answer to each. */
export type CoreJobs = {
	/** A fleet drawn uniformly, or why the rules allow none. Whether they do never depends on the seed. */
	deal: {question: {rules: Rules; seed: string}; answer: Fleet | Refusal};
	/** `isPlayed` says that a real fleet gave the answers, so that some layout is known to fit. */
	odds: {question: Evidence & {isPlayed?: true}; answer: Odds};
	/** The index of the first shot after which it is proved that no layout fits, if there is one. */
	contradiction: {question: Evidence; answer: number | undefined};
	/**
	 * A level's turn: a weapon, or `count` different cells not yet fired at. Given a person's past fleets on this
	 * board, oldest first, `admiral` plays as nemesis. It goes by the last 20.
	 */
	attack: {
		question: Evidence & Turn & {level: Level; seed: string; fleets?: readonly Fleet[]};
		answer: Attack;
	};
	/** The fleet is used to tell whether it was sunk. */
	review: {question: Evidence & {fleet: Fleet}; answer: Review};
	par: {question: {rules: Rules; fleet: Fleet}; answer: Par};
	/** The score without its luck, for a game that sank the fleet. */
	adjust: {question: Evidence; answer: Adjustment};
	/** The mean shots that `admiral` needs under these rules. */
	standard: {question: {rules: Rules}; answer: number};
	/** What the coach says of firing at a cell next, or of aiming a weapon there. In a salvo only the first `known` shots are answered. */
	judge: {question: Evidence & {cell: Location; weapon?: WeaponName; known?: number}; answer: Judgement};
	/** The mean shots that `admiral` needs on such a fleet, and on one drawn uniformly. */
	survival: {question: {rules: Rules; fleet: Fleet}; answer: {shots: number; usual: number}};
	/** A fleet for nemesis. Each search is a person's shots in one past game, the oldest game first. */
	hide: {
		question: {rules: Rules; seed: string; searches: readonly (readonly Location[])[]};
		answer: Fleet | Refusal;
	};
	/** What stands out in a person's fleets, as clauses such as "you put 4 ships in 5 on the rim". */
	habits: {question: {rules: Rules; fleets: readonly Fleet[]}; answer: string[]};
	/** The shots that a level needs in games `first` to `first + games - 1` of a seed's series. */
	simulate: {
		question: {rules: Rules; level: Level; seed: string; first: number; games: number};
		answer: number[];
	};
};

/** A feature adds its own jobs to these. */
export interface Jobs extends CoreJobs {}

export type JobOptions = {
	/** Drops the job, queued or running; the promise then rejects with the signal's reason. */
	readonly signal?: AbortSignal;
	/** Called with the share done, from 0 to 1. */
	readonly onProgress?: (done: number) => void;
	/** It may take seconds, so quick jobs go first. */
	readonly isLong?: boolean;
};

/** One player's access to the solver. Each player's jobs wait in a queue of their own. */
export type Solver = {
	ask<Kind extends keyof Jobs>(
		kind: Kind,
		question: Jobs[Kind]['question'],
		options?: JobOptions,
	): Promise<Jobs[Kind]['answer']>;
};

/** The queue is full. The message is a sentence for the player. */
export class SolverBusyError extends Error {}
