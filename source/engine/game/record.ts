import type {Placement} from '../fleet/placement.ts';
import type {Location} from '../location.ts';
import type {DuelLevel} from '../rules/levels.ts';
import type {Rules, Side} from '../rules/rules.ts';
import {type GameKind, policyOf} from './kinds.ts';

/** Whatever cannot be undone. A game's state is these, folded in order. */
export type Move =
	| {readonly type: 'place'; readonly side: Side; readonly ships: readonly Placement[]}
	| {readonly type: 'fire'; readonly side: Side; readonly cells: readonly Location[]}
	| {readonly type: 'reveal'; readonly shown: boolean}
	/** `unsaved`: play went on while the disk refused it. `void`: the duel was not played out, and nobody lost. */
	| {readonly type: 'hint' | 'unsaved' | 'void'}
	| {readonly type: 'resign' | 'timeout' | 'abandon'; readonly side: Side};

export type Contestant =
	/** `alias` marks a name given for this game, which outlasts the name in the settings. */
	| {readonly kind: 'player'; readonly id: string; readonly name: string; readonly alias?: boolean}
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

/** A player's own game is not kept until they have committed to it. */
export function hasBegun({kind, moves, notes}: GameRecord): boolean {
	const {match, givingUp} = policyOf(kind);
	const commits = (move: Move): boolean =>
		move.type === 'fire' ||
		(move.type === 'place' && move.side === 0) ||
		(move.type === 'resign' && givingUp === 'spends');
	return match !== undefined || notes.length > 0 || moves.some(commits);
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
		playersOf(record).length === 0 && 'guest',
		isRevealed && 'revealed',
		unranked,
		record.updatedAt > dueBy && 'too late',
		has('hint') && 'hints used',
		has('unsaved') && 'not saved',
	].find((reason) => typeof reason === 'string');
}
