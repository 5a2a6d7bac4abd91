// What the main menu's sections hold. A feature joins one by adding a function to its list.

import {giveUp} from '../../../client/actions.ts';
import {capitalize} from '../../../client/text/coach.ts';
import {describeTimeLeft} from '../../../client/text/daily.ts';
import {describeDeadline} from '../../../client/text/events.ts';
import {keepsGames} from '../../../client/text/player.ts';
import {describeStanding} from '../../../client/text/training.ts';
import {count} from '../../../engine/notation/notation.ts';
import {currentEvents} from '../../../protocol/events/views.ts';
import {gameRow, shortTitle} from '../../components/game-list.tsx';
import type {MenuItem} from '../../components/menu.tsx';
import {otherDuels, urgentDuels} from '../duel/menu-entries.tsx';
import {EventsScreen} from '../events/events.tsx';
import {practicePuzzles, todaysPuzzle, unfinishedPuzzles} from '../puzzles/entries.tsx';
import {tournaments} from '../tournaments/entry.tsx';
import {TrainScreen} from '../training/training.tsx';
import type {Entry, Feature, MenuContext, Unfinished} from './feature.ts';

const unfinishedGames: Feature<Unfinished> = ({session, overview, isNarrow, openGame}) =>
	(overview?.unfinished ?? []).map((game) => ({
		...gameRow(game),
		summary:
			game.opponent === undefined
				? `${shortTitle(game)} · ${count(game.shots, 'shot')} so far`
				: `${game.isOwnTurn ? 'Your turn' : 'A duel'} ${isNarrow ? 'v' : 'against'} ${game.opponent}`,
		open: (): void => openGame({type: 'resume', game: game.id}),
		discard: giveUp(session, game),
	}));

/** Latest first, but after a duel that is on the clock. */
const gamesAndPuzzles: Feature<Unfinished> = (context) => {
	const games = [...unfinishedGames(context)];
	const live = games.splice(0, context.overview?.unfinished[0]?.policy.match ? 1 : 0);
	return [...live, ...[...games, ...unfinishedPuzzles(context)].sort((a, b) => b.time - a.time)];
};

const dailyBoard: Feature = ({session, overview, isNarrow, openGame}) => {
	const {streak = 0, result} = overview?.daily ?? {};
	const isBegun = overview?.unfinished.some(({policy}) => policy.day === session.today.get().day);
	// With a streak to show, the name makes way, so that the main menu still has room for the puzzle.
	const waiting = `${isNarrow || (streak > 0 && !isBegun) ? '' : `${isBegun ? 'Begun' : 'New board'} · `}${describeTimeLeft(session)} left`;
	const state = result ? (result.shots === undefined ? 'Given up' : `Done in ${result.shots}`) : waiting;
	return [
		{
			label: 'Board',
			state: keepsGames(session) ? `${state}${streak > 0 ? ` · streak ${streak}` : ''}` : 'Not for guests',
			open: (): void => openGame({type: 'openDaily'}),
		},
	];
};

const training: Feature = ({navigation, overview}) => [
	{
		label: 'Shots',
		state: overview?.training ? capitalize(describeStanding(overview.training)) : 'Learn where to fire',
		open: (): void => navigation.push(<TrainScreen />),
	},
];

const events: Feature = ({session, navigation, isNarrow}) => {
	const now = session.clock.now();
	return currentEvents(session.serverSetup.get(), now)
		.slice(0, 1)
		.map((event) => ({
			label: 'Events',
			state: `${isNarrow ? '' : `${event.name} · `}${describeDeadline(event, now)}`,
			open: (): void => navigation.push(<EventsScreen />, {stays: true}),
		}));
};

export const resumeFeatures: readonly Feature<Unfinished>[] = [urgentDuels, gamesAndPuzzles, otherDuels];
export const dailyFeatures: readonly Feature[] = [dailyBoard, todaysPuzzle];
export const practiceFeatures: readonly Feature[] = [training, practicePuzzles];
/** These follow the lobby's own entries. */
export const onlineFeatures: readonly Feature[] = [events, tournaments];

export function entriesOf<Item>(features: readonly Feature<Item>[], context: MenuContext): Item[] {
	return features.flatMap((feature) => feature(context));
}

export function itemOf({label, state, open}: Entry): MenuItem {
	return {label, detail: state, onSelect: open};
}
