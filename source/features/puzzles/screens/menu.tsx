// How puzzles are reached from the menu. The screens are loaded only when one is opened.

import type {ReactElement} from 'react';
import {isGuest} from '../../../client/text/player.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {LazyScreen} from '../../../ui/components/lazy-screen.tsx';
import type {EntrySource, Unfinished} from '../../../ui/menu/entry.ts';
import type {MenuItem} from '../../../ui/menu/menu.tsx';
import type {HelpPage} from '../../../ui/screens/help/pages.ts';
import type {ScorePage, ScreensPart} from '../../../ui/screens-part.ts';
import type {PuzzleStart} from '../protocol.ts';
import {describePuzzleKind, printSolvingTime, puzzleHelpTopic, puzzleTitle} from '../text.ts';

const loadChoice = (): Promise<typeof import('./choose-puzzle.tsx')> => import('./choose-puzzle.tsx');
const loadPuzzle = (): Promise<typeof import('./puzzle.tsx')> => import('./puzzle.tsx');
const loadSettings = (): Promise<typeof import('./settings.tsx')> => import('./settings.tsx');

function puzzleScreen(start: PuzzleStart): ReactElement {
	return <LazyScreen load={loadPuzzle} given={{start}} />;
}

const unfinishedPuzzles: EntrySource<Unfinished> = ({session, navigation, overview}) =>
	(overview?.puzzles?.unfinished ?? []).map((puzzle) => {
		const {id, day, updatedAt, milliseconds, canDiscard} = puzzle;
		const shortTitle = day ? 'daily puzzle' : `puzzle ${puzzle.size.rows}x${puzzle.size.columns}`;
		const state = `${printSolvingTime(milliseconds)} so far`;
		return {
			id,
			shortTitle,
			state: `${state}, ${describePuzzleKind(puzzle)}`,
			time: updatedAt,
			title: puzzleTitle(puzzle).replace(/,.*/, ''),
			isUnranked: false,
			summary: `${shortTitle} · ${state}`,
			open: (): void => navigation.push(puzzleScreen({type: 'resumePuzzle', id})),
			discard: canDiscard
				? {question: 'Discard this puzzle?', run: () => session.send({type: 'discardPuzzle', id})}
				: undefined,
		};
	});

const todaysPuzzle: EntrySource = ({session, navigation, overview}) => {
	const {daily, unfinished = []} = overview?.puzzles ?? {};
	const isBegun = unfinished.some(({day}) => day === daily?.day);
	const state = daily?.result
		? `Puzzle solved in ${printSolvingTime(daily.result.milliseconds)}`
		: `Puzzle ${isBegun ? 'begun' : 'waiting'}`;
	const parts = [
		state,
		daily?.streak ? `streak ${daily.streak}` : [],
		daily ? describePuzzleKind(daily) : [],
	];
	return !isGuest(session)
		? [
				{
					label: 'Puzzle',
					state: parts.flat().join(' · '),
					open: (): void => navigation.push(puzzleScreen({type: 'dailyPuzzle'})),
				},
			]
		: [];
};

const endlessPuzzles: EntrySource = ({navigation, overview}) => [
	{
		label: 'Puzzles',
		priority: 'low',
		state: overview?.puzzles?.solved
			? `${count(overview.puzzles.solved, 'puzzle')} solved`
			: 'Solve a puzzle',
		open: (): void => navigation.push(<LazyScreen load={loadChoice} given={{}} />),
	},
];

const help: HelpPage = [
	['Goal', 'Mark every ship of the fleet. There is one answer, and it never takes a guess.'],
	[
		'Counts',
		'Each says how many ship cells its row or column has. A sign follows it once it is met, and ! if it is broken.',
	],
	['Ships', 'They lie across or down, and never touch, even at a corner.'],
	['Given', '≈ is water, o a ship of one cell, + a middle, and ◄ ► ▲ ▼ the ends. These cannot be changed.'],
	['Water', 'The water round ships is filled in for you. = turns that off.'],
	['Hints', 'One lights a place, then gives the reason, then makes the move. All three count as one hint.'],
	[
		'Bests',
		'By size and level: the fewest hints, and then the shortest time. The clock stops when you leave.',
	],
	['Daily', 'From an easy 6x6 on Monday to an expert 10x10 on Sunday. Solve it on its day for a streak.'],
];

export default {
	menu: {daily: todaysPuzzle, newGame: endlessPuzzles, practice: endlessPuzzles},
	settings: ({navigation}): MenuItem[] => [
		{label: 'Puzzles…', onSelect: (): void => navigation.push(<LazyScreen load={loadSettings} given={{}} />)},
	],
	resume: unfinishedPuzzles,
	help: {[puzzleHelpTopic]: help},
	async scorePage(session): Promise<ScorePage | undefined> {
		const overview = await session.send({type: 'puzzleOverview'});
		if (isRefusal(overview) || overview.solved === 0) {
			return undefined;
		}

		const {PuzzleScores} = await import('./scores.tsx');
		return {
			name: 'puzzles',
			draw: (width): ReactElement => <PuzzleScores overview={overview} width={width} />,
		};
	},
} satisfies ScreensPart;
