// What the main menu's sections hold.

import {giveUp} from '../../client/actions.ts';
import {describeTimeLeft} from '../../client/text/daily.ts';
import {isGuest} from '../../client/text/player.ts';
import {count} from '../../engine/notation/notation.ts';
import {gameRow, shortTitle} from '../components/game-list.tsx';
import type {ScreensPart} from '../screens-part.ts';
import type {Entry, EntrySource, MenuContext, MenuSection, Unfinished} from './entry.ts';
import type {MenuItem} from './menu.tsx';

const unfinishedGames: EntrySource<Unfinished> = ({session, overview, isNarrow, openGame}) =>
	(overview?.unfinished ?? []).map((game) => ({
		...gameRow(game),
		summary:
			game.opponent === undefined
				? `${shortTitle(game)} · ${count(game.shots, 'missile')} so far`
				: `${game.isOwnTurn ? 'Your turn' : 'A duel'} ${isNarrow ? 'v' : 'against'} ${game.opponent}`,
		open: (): void => openGame({type: 'resume', game: game.id}),
		discard: giveUp(session, game),
		// Its clock is running.
		priority: game.policy.match ? 'high' : undefined,
	}));

const dailyBoard: EntrySource = ({session, overview, isNarrow, openGame}) => {
	const {streak = 0, result} = overview?.daily ?? {};
	const isBegun = overview?.unfinished.some(({policy}) => policy.day === session.today.get().day);
	// A streak takes the place of `New board`, so that the main menu still has room for the puzzle.
	const hasName = !isNarrow && (isBegun || streak === 0);
	const name = isBegun ? 'Begun · ' : 'New board · ';
	const waiting = `${hasName ? name : ''}${describeTimeLeft(session)} left`;
	const done = result?.shots === undefined ? 'Given up' : `Done in ${result.shots}`;
	const state = result ? done : waiting;
	return [
		{
			label: 'Board',
			state: !isGuest(session) ? `${state}${streak > 0 ? ` · streak ${streak}` : ''}` : 'Needs a name',
			open: (): void => openGame({type: 'openDaily'}),
		},
	];
};

/** What Resume lists: the player's games, and whatever each feature has unfinished. */
export function unfinishedOf(features: readonly ScreensPart[], context: MenuContext): Unfinished[] {
	const sources = [unfinishedGames, ...features.flatMap(({resume}) => resume ?? [])];
	const rows = entriesOf(sources, context);
	return [
		...rows.filter(({priority}) => priority === 'high'),
		...rows.filter(({priority}) => priority === undefined).sort((a, b) => b.time - a.time),
		...rows.filter(({priority}) => priority === 'low'),
	];
}

const coreSources: Readonly<Record<MenuSection, readonly EntrySource[]>> = {
	main: [],
	newGame: [],
	daily: [dailyBoard],
	practice: [],
	online: [],
};

/** The game's own entries in a section, and then each feature's. */
export function sourcesOf(section: MenuSection, features: readonly ScreensPart[]): EntrySource[] {
	return [...coreSources[section], ...features.flatMap(({menu}) => menu?.[section] ?? [])];
}

export function entriesOf<Item>(features: readonly EntrySource<Item>[], context: MenuContext): Item[] {
	return features.flatMap((feature) => feature(context));
}

export function itemOf({label, state, open}: Entry): MenuItem {
	return {label, detail: state, onSelect: open};
}
