import type {Placement} from '../fleet/placement.ts';
import type {Location} from '../location.ts';
import type {DuelLevel} from '../rules/levels.ts';
import type {Rules, Side} from '../rules/rules.ts';
import type {WeaponUse} from '../rules/weapons.ts';
import {type GameKind, policyOf} from './kinds.ts';

/** What a side does with its turn. */
export type Attack =
	| {readonly type: 'fire'; readonly cells: readonly Location[]}
	| {readonly type: 'weapon'; readonly use: WeaponUse};

/** Whatever cannot be undone. A game's state follows from applying these in order. */
export type Move =
	| {readonly type: 'place'; readonly side: Side; readonly ships: readonly Placement[]}
	| {readonly type: 'fire'; readonly side: Side; readonly cells: readonly Location[]}
	| {readonly type: 'weapon'; readonly side: Side; readonly use: WeaponUse}
	| {readonly type: 'reveal'; readonly shown: boolean}
	/** `unsaved`: play went on while the disk refused it. `void`: the duel was not played out, and nobody lost. */
	| {readonly type: 'hint' | 'unsaved' | 'void'}
	/** Of a correspondence duel: the challenge is taken up, or the time is over. */
	| {readonly type: 'accept' | 'deadline'}
	/** `award`: the admin has given the duel to this side. */
	| {readonly type: 'resign' | 'timeout' | 'abandon' | 'award'; readonly side: Side};

export type Contestant =
	| {
			readonly kind: 'player';
			readonly id: string;
			readonly name: string;
			/** The name was given for this game, and outlasts the name in the settings. */
			readonly alias?: boolean;
			/** They had no name when the game began. */
			readonly isGuest?: boolean;
			/** Which of a joined player's accounts the game is stored under, if that is not `id`. */
			readonly account?: string;
	  }
	/** Somebody with no account, such as a friend at the same keyboard. */
	| {readonly kind: 'guest'; readonly name: string}
	| {readonly kind: 'computer'; readonly name: DuelLevel};

export const noteKinds = ['water', 'suspect'] as const;
/** A pencil mark on the enemy's waters. It changes nothing in the game, and only its side sees it. */
export type Note = {readonly side: Side; readonly cell: Location; readonly kind: (typeof noteKinds)[number]};

export type GameRecord = {
	readonly id: string;
	/** Milliseconds since 1970. */
	readonly startedAt: number;
	readonly updatedAt: number;
	readonly rules: Rules;
	readonly kind: GameKind;
	/** By side: one in a solo game, two in a duel. */
	readonly contestants: readonly Contestant[];
	readonly moves: readonly Move[];
	readonly notes: readonly Note[];
	/** The admin has taken the game out of every table. */
	readonly isStruck?: boolean;
	/** The id in its file. It is set only if the game is shown under another, because a joined account uses the same id. */
	readonly stored?: {readonly id: string; readonly kind: GameKind};
};

export function placeMove(side: Side, fleet: readonly Placement[]): Move {
	return {type: 'place', side, ships: fleet.map(({bow, direction}) => ({bow, direction}))};
}

export function playerIdAt(record: GameRecord, side: Side): string | undefined {
	const contestant = record.contestants[side];
	return contestant?.kind === 'player' ? contestant.id : undefined;
}

export function playersOf(record: GameRecord): string[] {
	return record.contestants.flatMap((contestant) => (contestant.kind === 'player' ? contestant.id : []));
}

function isNamedPlayer(contestant: Contestant): boolean {
	return contestant.kind === 'player' && !contestant.isGuest;
}

export function isGuestAt({contestants}: GameRecord, side: Side): boolean {
	const contestant = contestants[side];
	return contestant !== undefined && contestant.kind !== 'computer' && !isNamedPlayer(contestant);
}

/** Whether both sides have since turned out to be one player. Such a duel counts nowhere. */
export function isAgainstSelf(record: GameRecord): boolean {
	const [first, second] = playersOf(record);
	return second !== undefined && first === second;
}

/** Whether the player has fired, placed a fleet, or given up an attempt. Pencil marks do not count. */
export function isCommitted({kind, moves}: GameRecord): boolean {
	const {givingUp} = policyOf(kind);
	const commits = (move: Move): boolean =>
		move.type === 'fire' ||
		move.type === 'weapon' ||
		(move.type === 'place' && move.side === 0) ||
		(move.type === 'resign' && givingUp === 'spends');
	return moves.some(commits);
}

/** A player's own game is not saved until there is something in it to lose. */
export function hasBegun(record: GameRecord): boolean {
	return policyOf(record.kind).isShared || record.notes.length > 0 || isCommitted(record);
}

export function sideOf(record: GameRecord, playerId: string): Side {
	return playerIdAt(record, 1) === playerId ? 1 : 0;
}

/** Whether a side's fleet was somebody's choice, and not a uniform draw. Luck can be measured only against a draw. */
export function isFleetChosen({contestants}: GameRecord, side: Side): boolean {
	const owner = contestants[side];
	return owner !== undefined && (owner.kind !== 'computer' || owner.name === 'nemesis');
}

/** Why a game counts toward no table, in a word or two; nothing if it counts. */
export function unrankedReason(record: GameRecord): string | undefined {
	const has = (type: Move['type']): boolean => record.moves.some((move) => move.type === type);
	const isRevealed = record.moves.some((move) => move.type === 'reveal' && move.shown);
	const {unranked, dueBy = record.updatedAt} = policyOf(record.kind);
	return [
		record.isStruck && 'struck',
		isAgainstSelf(record) && 'same player',
		record.contestants.every((contestant) => !isNamedPlayer(contestant)) && 'guest',
		isRevealed && 'revealed',
		unranked,
		record.updatedAt > dueBy && 'too late',
		has('hint') && 'hints used',
		has('unsaved') && 'not saved',
	].find((reason) => typeof reason === 'string');
}
