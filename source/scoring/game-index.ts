import {missilesBy} from '../engine/game/game.ts';
import type {Policy} from '../engine/game/kinds.ts';
import {type GameRecord, sideOf, unrankedReason} from '../engine/game/record.ts';
import {replay} from '../engine/game/replay.ts';
import {printLocation} from '../engine/notation/notation.ts';
import {otherSide, type Rules} from '../engine/rules/rules.ts';
import {scoreOf} from './scores.ts';

/**
 * What a game counts as. `ranked` and `daily` games make up form. A `hinted` one would have been ranked but for a
 * hint. A `duel` is one in which the player's own fleet is known.
 */
export const roles = ['ranked', 'daily', 'discarded', 'hinted', 'duel', 'other'] as const;

/** A line about one finished game, so that form, events and nemesis need not read every game's file. */
export type IndexedGame = {
	readonly game: string;
	readonly time: number;
	/** The key of its rules, or for a duel its `watersKey`. */
	readonly key: string;
	readonly role: (typeof roles)[number];
	/** The player's shots, if they sank the fleet. */
	readonly shots?: number;
	/** Unset until it has been worked out. */
	readonly adjusted?: number;
	/** The id of the event that it was played for. */
	readonly event?: string;
	/** For a decided duel between two players of a server: the opponent's account, and whether this player won. */
	readonly rival?: {readonly player: string; readonly hasWon: boolean};
	/** The same for a duel at one keyboard, with the name that the friend gave. */
	readonly friend?: {readonly name: string; readonly hasWon: boolean};
	/** An older version wrote the line, and its role must be worked out again. */
	readonly isOutdated?: boolean;
};

/** A player's finished games, latest first. */
export type GameIndex = readonly IndexedGame[];

export const formGames = 10;
const trendGames = 20;

export type Form = {
	/** The mean adjusted score of the last ten ranked games; unset while none is known. */
	readonly mean: number | undefined;
	/** How many games that is the mean of. */
	readonly games: number;
	/** How many of those were daily boards, which have a table of their own. */
	readonly dailies: number;
	/** How many more of the last ten are still being worked out. */
	readonly pending: number;
	/** The adjusted scores of up to twenty ranked games, oldest first. */
	readonly trend: readonly number[];
	readonly discarded: number;
	/** Games that a hint took out of form. */
	readonly hinted: number;
};

/** A row of a server's table of form. */
export type FormRow = {
	readonly player: string;
	readonly form: number;
	readonly games: number;
	readonly discarded: number;
	readonly hinted: number;
};

/** The same for all rules under which a person has the same fleets to choose from. */
export function watersKey({rows, columns, fleet, apart, islands}: Rules): string {
	const lengths = fleet.map(({length}) => length.toString(36)).sort();
	const land = islands ? `-${islands.map(printLocation).join('').toLowerCase()}` : '';
	return `${rows}x${columns}-${lengths.join('')}${apart ? '-apart' : ''}${land}`;
}

function soloRole(record: GameRecord, policy: Policy, hasSunk: boolean): IndexedGame['role'] {
	if (policy.stage) {
		return 'other';
	}

	if (!hasSunk && !record.isStruck) {
		return 'discarded';
	}

	if (scoreOf(record)) {
		return policy.day ? 'daily' : 'ranked';
	}

	return unrankedReason(record) === 'hints used' ? 'hinted' : 'other';
}

export function indexEntryOf(record: GameRecord, player: string): IndexedGame {
	const game = replay(record);
	const {policy, ending, rules, waters} = game;
	const side = sideOf(record, player);
	const hasSunk = ending?.reason === 'sunk' && ending.winner === side;
	const opponent = record.contestants[otherSide(side)];
	const other = opponent?.kind === 'player' ? (opponent.account ?? opponent.id) : undefined;
	const isDecided = ending?.winner !== undefined && !record.isStruck;
	const hasWon = ending?.winner === side;
	const entry = {
		game: record.id,
		time: record.updatedAt,
		key: rules.key,
		shots: hasSunk ? missilesBy(game, side) : undefined,
		event: record.isStruck ? undefined : policy.event?.id,
		rival: other !== undefined && isDecided ? {player: other, hasWon} : undefined,
	};
	if (policy.sharesKeyboard) {
		// There is no telling who placed which fleet, so nemesis learns nothing from it.
		return {
			...entry,
			role: 'other',
			friend: opponent && isDecided ? {name: opponent.name, hasWon} : undefined,
		};
	}

	if (policy.duel) {
		return waters[side] ? {...entry, key: watersKey(rules), role: 'duel'} : {...entry, role: 'other'};
	}

	return {...entry, role: soloRole(record, policy, hasSunk)};
}

export type Rivalry = {readonly wins: number; readonly losses: number};

export type FriendScore = Rivalry & {readonly name: string; readonly isAtKeyboard: boolean};

/** The score against each person, the latest met first. `playerOf` tells whose an account is. */
export function friendScores(
	gameIndex: GameIndex,
	playerOf: (account: string) => string,
	nameOf: (player: string) => string,
): FriendScore[] {
	const scores = new Map<string, FriendScore>();
	function add(key: string, hasWon: boolean, isAtKeyboard: boolean, name: () => string): void {
		const score = scores.get(key) ?? {name: name(), isAtKeyboard, wins: 0, losses: 0};
		scores.set(key, hasWon ? {...score, wins: score.wins + 1} : {...score, losses: score.losses + 1});
	}

	for (const {rival, friend} of gameIndex) {
		if (rival) {
			const player = playerOf(rival.player);
			add(`player ${player}`, rival.hasWon, false, () => nameOf(player));
		} else if (friend) {
			add(`friend ${friend.name.toLowerCase()}`, friend.hasWon, true, () => friend.name);
		}
	}

	return [...scores.values()];
}

function isRanked({role}: IndexedGame): boolean {
	return role === 'ranked' || role === 'daily';
}

function rankedUnder(gameIndex: GameIndex, key: string): IndexedGame[] {
	return gameIndex.filter((entry) => entry.key === key && isRanked(entry));
}

export function rankedKeys(gameIndex: GameIndex): string[] {
	return [...new Set(gameIndex.filter(isRanked).map(({key}) => key))];
}

/** Nothing under rules that have no ranked, discarded or hinted game. */
export function formOf(gameIndex: GameIndex, key: string): Form | undefined {
	const ranked = rankedUnder(gameIndex, key);
	const figuresOf = (games: number): number[] =>
		ranked.slice(0, games).flatMap(({adjusted}) => adjusted ?? []);
	const latest = figuresOf(formGames);
	const countOf = (role: IndexedGame['role']): number =>
		gameIndex.filter((entry) => entry.key === key && entry.role === role).length;
	const [discarded, hinted] = [countOf('discarded'), countOf('hinted')];
	return ranked.length + discarded + hinted === 0
		? undefined
		: {
				mean: latest.length === 0 ? undefined : latest.reduce((sum, figure) => sum + figure) / latest.length,
				games: latest.length,
				dailies: ranked
					.slice(0, formGames)
					.filter(({role, adjusted}) => role === 'daily' && adjusted !== undefined).length,
				pending: Math.min(formGames, ranked.length) - latest.length,
				trend: figuresOf(trendGames).reverse(),
				discarded,
				hinted,
			};
}

/** The next game to work out an adjusted score for: events first, then form, then its trend, then those `asked` for. */
export function mostWanted(gameIndex: GameIndex, asked: readonly string[]): IndexedGame | undefined {
	const latest = (games: number): IndexedGame[] =>
		rankedKeys(gameIndex).flatMap((key) => rankedUnder(gameIndex, key).slice(0, games));
	return [
		...gameIndex.filter(({event}) => event !== undefined),
		...latest(formGames),
		...latest(trendGames),
		...gameIndex.filter(({game}) => asked.includes(game)),
	].find(({shots, adjusted}) => shots !== undefined && adjusted === undefined);
}
