import {Box} from 'ink';
import {type ReactElement, useEffect, useMemo, useState} from 'react';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import {Progress} from '../../../ui/components/bars.tsx';
import {type Piece, PieceRows} from '../../../ui/components/pieces.tsx';
import {blankRow, wrapped} from '../../../ui/components/rows.ts';
import {Screen} from '../../../ui/components/screen.tsx';
import {Scroll} from '../../../ui/components/scroll.tsx';
import {Line} from '../../../ui/components/text.tsx';
import {useAppearance, useShell, useSize, useTerminal} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {checkRecipe} from '../making/recipe.ts';
import type {PuzzleStart} from '../protocol.ts';
import {puzzleHelpTopic, puzzleRules, puzzleShareLines, puzzleTitle} from '../text.ts';
import type {OpenPuzzleView} from '../views.ts';
import {ClockLine} from './clock-line.tsx';
import {CountedBoard} from './counted-board.tsx';
import {moreKeys, solvedKeys} from './keys.ts';
import {layOutPuzzle, type PuzzleLayout, panelGap} from './layout.ts';
import {adviceRows, endingRows, fleetRows, fleetStrip, rulesRows, solverRows} from './panel-rows.ts';
import {usePlaying} from './use-playing.ts';

/** The keys of a solved puzzle. Gives its result to share, which is also printed once the full screen has gone. */
function useSolved(view: OpenPuzzleView): readonly string[] {
	const {session, status, navigation, printOnExit} = useShell();
	const terminal = useTerminal();
	const share = useMemo(() => puzzleShareLines(view, session.today.get().serverName), [view, session]);
	useEffect(() => (share.length > 0 ? printOnExit(share) : undefined), [share, printOnExit]);
	const {size, level, ending, puzzle} = view;
	const choices = {size, level: level ?? 'expert', fleet: puzzle.fleet} as const;
	useKeys(solvedKeys, {
		again:
			ending &&
			!checkRecipe(choices) &&
			((): void => navigation.replace(<OpeningPuzzle start={{type: 'newPuzzle', choices}} />)),
		copy:
			share.length > 0 &&
			((): void => {
				terminal.copy(`${share.join('\n')}\n`);
				status.say('Copied, if copying is allowed here. It is also printed when you quit.', 'good');
			}),
	});
	return share;
}

/** What stands under the clock, and how many of those rows must not be cut off unnoticed. */
function playingRows(
	view: OpenPuzzleView,
	{panel, isPanelBeside}: PuzzleLayout,
): {rows: Piece[][]; needed: number} {
	const width = panel.columns;
	const advice = adviceRows(view, width, isPanelBeside);
	const strip = fleetStrip(view, width);
	if (!isPanelBeside) {
		const rows = advice.length + strip.length < panel.rows ? [...strip, ...advice] : [...advice, ...strip];
		const rules = advice.length > 0 ? [] : wrapped(puzzleRules, width, 'muted');
		return {
			rows: rows.length + rules.length < panel.rows ? [...rows, ...rules] : rows,
			needed: advice.length || strip.length,
		};
	}

	const solvers = solverRows(view, width);
	const rules = solvers.length > 0 ? [...rulesRows(width), blankRow, ...solvers] : rulesRows(width);
	const text = advice.length > 0 ? advice : rules;
	const whole = fleetRows(view, width);
	const fleet = whole.length + advice.length + 3 <= panel.rows ? whole : strip;
	return {
		rows: [blankRow, ...fleet, blankRow, ...text],
		needed: fleet.length + 2 + (solvers.length > 0 ? text : advice).length,
	};
}

const sideBySide = {flexDirection: 'row', alignItems: 'flex-start', columnGap: panelGap} as const;
const stacked = {flexDirection: 'column', alignItems: 'center'} as const;

export function PuzzleBoardScreen({opened}: {opened: OpenPuzzleView}): ReactElement {
	const {session, status} = useShell();
	const {characters} = useAppearance();
	const [wantsText, setWantsText] = useState(false);
	const [zero, setZero] = useState(session.clock.elapsed() - opened.milliseconds);
	useEffect(() => {
		const puzzleClock = session.view('puzzleClock');
		return puzzleClock.subscribe(() =>
			setZero(session.clock.elapsed() - (puzzleClock.get()?.milliseconds ?? 0)),
		);
	}, [session]);
	const layout = layOutPuzzle(useSize(), opened.puzzle, opened.size);
	const {page, scale, board, panel, isPanelBeside} = layout;
	const {view, cursor, onPoint, mark} = usePlaying(opened, !wantsText);
	const share = useSolved(view);
	useEffect(() => {
		if (opened.greeting) {
			status.say(`${opened.greeting}.`);
		}
	}, [opened, status]);

	const ended =
		view.ending &&
		endingRows(view, view.ending, share, panel.columns, isPanelBeside && characters !== 'ascii');
	const {rows, needed} = ended ? {rows: ended, needed: ended.length} : playingRows(view, layout);
	const room = Math.max(0, panel.rows - (ended ? 0 : 1));
	useKeys(moreKeys, {more: (wantsText || needed > room) && ((): void => setWantsText(!wantsText))}, 'widget');

	return (
		<Screen
			title={puzzleTitle(view)}
			page={page}
			hasGap={false}
			keptRows={wantsText ? 0 : board.rows}
			helpTopic={puzzleHelpTopic}
			onBack={wantsText ? (): void => setWantsText(false) : undefined}
		>
			{wantsText ? (
				<Scroll rows={page.rows - 2}>
					<PieceRows rows={rows} />
				</Scroll>
			) : (
				<Box {...(isPanelBeside ? sideBySide : stacked)} justifyContent="center">
					<CountedBoard
						view={view}
						scale={scale}
						cursor={ended ? undefined : cursor}
						onPoint={onPoint}
						onCount={mark}
					/>
					<Box flexDirection="column" width={panel.columns} flexShrink={0}>
						{!ended && <ClockLine view={view} zero={zero} cursor={cursor} width={panel.columns} />}
						<PieceRows rows={rows.slice(0, room)} />
					</Box>
				</Box>
			)}
		</Screen>
	);
}

/** Waits for a puzzle to be made or read. Leaving cancels that. */
export default function OpeningPuzzle({start}: {start: PuzzleStart}): ReactElement {
	const {session} = useShell();
	const terminal = useTerminal();
	const [opened, setOpened] = useState<OpenPuzzleView | Refusal>();
	useEffect(() => {
		const stop = new AbortController();
		session
			.work(start, {signal: stop.signal})
			.then(async (answer) => {
				// It may have opened just as the player left, and its clock must not run on.
				if (stop.signal.aborted && !isRefusal(answer)) {
					await session.send({type: 'closePuzzle', id: answer.id});
				} else {
					setOpened(answer);
				}
			})
			.catch((error: unknown) => terminal.fail(error));
		return (): void => stop.abort();
	}, [session, terminal, start]);
	if (opened && !isRefusal(opened)) {
		return <PuzzleBoardScreen opened={opened} />;
	}

	return (
		<Screen title="Puzzle" helpTopic={puzzleHelpTopic}>
			{isRefusal(opened) ? (
				<Progress doing="" state={opened} />
			) : (
				<Box justifyContent="center" marginTop={6}>
					<Line tone="muted">Hiding the fleet</Line>
				</Box>
			)}
		</Screen>
	);
}
