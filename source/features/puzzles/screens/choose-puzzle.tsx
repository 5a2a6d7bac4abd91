import {type ReactElement, useCallback, useState} from 'react';
import {Panel} from '../../../ui/components/panel.tsx';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {Tabs} from '../../../ui/components/tabs.tsx';
import {Paragraph} from '../../../ui/components/text.tsx';
import {useShell} from '../../../ui/context.ts';
import {useLoaded} from '../../../ui/hooks/use-work.ts';
import {Menu, type MenuItem} from '../../../ui/menu/menu.tsx';
import {type Level, levels, usualFleet} from '../rules/puzzle.ts';
import {isSameKind} from '../scores.ts';
import {describePuzzleScore, puzzleHelpTopic, puzzleRules} from '../text.ts';
import type {PuzzleOverview} from '../views.ts';
import OpeningPuzzle from './puzzle.tsx';

const sides = [6, 7, 8, 9, 10, 12, 15];

const levelNotes: Record<Level, string> = {
	easy: 'Full lines and given cells are enough.',
	medium: 'Work out which way a ship must grow.',
	hard: 'Compare all of the places left for a ship.',
	expert: 'Suppose a cell, and find what breaks.',
};

function Choices({overview: {bests, last}}: {overview: PuzzleOverview}): ReactElement {
	const {navigation} = useShell();
	const {columns} = usePage();
	const [level, setLevel] = useState(last?.level ?? 'easy');
	const [side, setSide] = useState(last?.size.rows);
	const items = sides.map((each): MenuItem => {
		const choices = {level, size: {rows: each, columns: each}};
		const best = bests.find((other) => isSameKind(other, choices));
		return {
			id: String(each),
			label: `${each}x${each}`,
			detail: best ? `Best ${describePuzzleScore(best)}` : `${usualFleet(choices.size).length} ships`,
			onHighlight: (): void => setSide(each),
			onSelect: (): void => navigation.push(<OpeningPuzzle start={{type: 'newPuzzle', choices}} />),
		};
	});
	return (
		<Screen title="Puzzles" helpTopic={puzzleHelpTopic}>
			<Tabs
				names={levels}
				noun="level"
				current={levels.indexOf(level)}
				width={columns}
				onChange={(index): void => setLevel(levels[index] ?? level)}
			/>
			<Panel title="Choose a board" width={columns}>
				<Menu verb="play" items={items} initial={String(side)} width={columns - 4} />
			</Panel>
			<Paragraph width={columns} text={levelNotes[level]} />
			<Paragraph tone="muted" width={columns} text={puzzleRules} />
		</Screen>
	);
}

/** The levels and sizes of puzzle, each with the player's best. */
export default function ChoosePuzzle(): ReactElement {
	const {session} = useShell();
	const overview = useLoaded(useCallback(() => session.send({type: 'puzzleOverview'}), [session]));
	return overview ? <Choices overview={overview} /> : <Screen title="Puzzles" />;
}
