import type {Fleet, Placement} from './fleet.ts';
import type {DuelLevel} from './levels.ts';
import type {Location} from './location.ts';
import type {DuelTerms, Rules, Side} from './rules.ts';

/** Whatever cannot be undone. A game's state is these, folded in order. */
export type GameEvent =
	| {readonly type: 'place'; readonly side: Side; readonly ships: readonly Placement[]}
	| {readonly type: 'fire'; readonly side: Side; readonly cells: readonly Location[]}
	| {readonly type: 'reveal'; readonly shown: boolean}
	/** `unsaved`: play went on while the disk refused it. `void`: both sides stayed away. */
	| {readonly type: 'hint' | 'unsaved' | 'void'}
	| {readonly type: 'resign' | 'timeout' | 'abandon'; readonly side: Side};

export type Contestant =
	/** `alias` marks a name given for this game, which outlasts the name in the settings. */
	| {readonly kind: 'player'; readonly id: string; readonly name: string; readonly alias?: boolean}
	| {readonly kind: 'guest'; readonly name: string}
	| {readonly kind: 'computer'; readonly name: DuelLevel};

/** What a duel between two people adds. */
export type MatchTerms = {
	readonly turnSeconds: number;
	readonly isPublic: boolean;
	/** A quick match between two keys; the ladder may still find the pair over its daily limit. */
	readonly forRating: boolean;
};

export type GameRecord = {
	readonly id: string;
	/** Milliseconds since 1970. */
	readonly startedAt: number;
	readonly updatedAt: number;
	readonly rules: Rules;
	/** By side: one in a solo game, two in a duel. */
	readonly contestants: readonly Contestant[];
	readonly duel?: DuelTerms;
	readonly match?: MatchTerms;
	readonly seed?: string;
	/** The day, where this is a daily board. */
	readonly daily?: string;
	readonly events: readonly GameEvent[];
};

export function placeEvent(side: Side, fleet: Fleet): GameEvent {
	return {type: 'place', side, ships: fleet.map(({bow, direction}) => ({bow, direction}))};
}

export function playerIdAt(record: GameRecord, side: Side): string | undefined {
	const contestant = record.contestants[side];
	return contestant?.kind === 'player' ? contestant.id : undefined;
}

export function sideOf(record: GameRecord, playerId: string): Side {
	return playerIdAt(record, 1) === playerId ? 1 : 0;
}

/** Why a game counts toward no table, in a word or two; nothing if it counts. */
export function unrankedReason(record: GameRecord): string | undefined {
	const has = (type: GameEvent['type']): boolean => record.events.some((event) => event.type === type);
	const reasons: [applies: boolean, reason: string][] = [
		[!record.contestants.some(({kind}) => kind === 'player'), 'guest'],
		[record.events.some((event) => event.type === 'reveal' && event.shown), 'revealed'],
		[record.seed !== undefined, 'seeded'],
		[has('hint'), 'hints used'],
		[has('unsaved'), 'not saved'],
	];
	return reasons.find(([applies]) => applies)?.[1];
}
