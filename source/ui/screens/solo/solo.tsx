import {type ReactElement, useState} from 'react';
import {revealQuestion} from '../../../client/actions.ts';
import {describeRules} from '../../../client/text/rules.ts';
import {describeGameNumber} from '../../../client/text/time-left.ts';
import {occasionOf} from '../../../engine/game/kinds.ts';
import {count, printFleet} from '../../../engine/notation/notation.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {fleetRows, fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import {useBoardLayout} from '../../board/layout.ts';
import {detailsWidth, LoneBoard, weaponRows} from '../../board/lone-board.tsx';
import {useFiring} from '../../board/use-firing.ts';
import {Panel} from '../../components/panel.tsx';
import type {Piece} from '../../components/pieces.tsx';
import {PieceRows} from '../../components/pieces.tsx';
import {blankRow, headingPieces, wrapped} from '../../components/rows.ts';
import {SaveWarning} from '../../components/save-warning.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Ask} from '../../components/status-line.tsx';
import {Line, Paragraph} from '../../components/text.tsx';
import {useAppearance, useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {missileCounterLine, missileCounterRows, shownCounters} from '../../missile-counters.ts';
import {shownName} from '../../mode-names.ts';
import {useGameKeys} from '../game/use-game-keys.tsx';
import {useTip} from '../game/use-tip.ts';
import {gameOverRows} from './game-over.ts';
import {Tip} from './tip.tsx';
import {useDaily} from './use-daily.tsx';

const leastLogRows = 3;

const swapKeys = {
	swap: {keys: ['tab', 'back-tab'], hint: 'board', help: 'Show the whole board, or the whole result.'},
} satisfies KeyTable;

const stageKeys = {
	goOn: {keys: ['n'], hint: 'go on', help: 'At the end: go on to what follows.'},
	goOnCleared: {keys: ['enter'], help: 'With the fleet sunk: go on too.'},
} satisfies KeyTable;

/** With no counters beside the board, its title has the missiles left, or the number to beat. */
function boardTitleOf({phase, rules, waters, toBeat = 0}: GameView, hasSide: boolean): string {
	if (phase === 'over') {
		return waters[1].fleet ? 'Enemy waters' : 'Kept hidden today';
	}

	const goal =
		rules.missiles === undefined
			? `To beat ${toBeat}`
			: `${count(rules.missiles - waters[1].counters.fired, 'missile')} left`;
	return hasSide ? 'Enemy waters' : goal;
}

function screenTitleOf({policy, rules}: GameView): string {
	if (policy.event) {
		return `${describeGameNumber(policy.event)} · ${policy.event.name}`;
	}

	return occasionOf(policy)?.replace(/^./, (first) => first.toUpperCase()) ?? shownName(rules);
}

/** Why a game is unranked is left out where it would cut the title. */
function noteOf(view: GameView, width: number): string | undefined {
	const whole = `unranked (${view.unranked})`;
	const fits = textWidth(`${screenTitleOf(view)} ${whole}`) <= width;
	return view.unranked && (fits ? whole : 'unranked');
}

function useStageKeys(view: GameView, onBack: () => void): void {
	const {keyboard} = useShell();
	const isStageOver = view.phase === 'over' && view.policy.stage !== undefined;
	useKeys(stageKeys, {
		goOn: isStageOver && onBack,
		// A player who runs out of missiles is still firing, and the Enter that sank the last ship may still be down.
		goOnCleared:
			isStageOver && view.ending?.reason === 'sunk' && ((): unknown => keyboard.isEcho || onBack()),
	});
}

export function Solo({view}: {view: GameView}): ReactElement {
	const {characters} = useAppearance();
	const {rules, policy, toBeat = 0} = view;
	const waters = view.waters[1];
	const figures = shownCounters(waters);
	const isOver = view.phase === 'over';
	const layout = useBoardLayout(rules);
	const {page, scale, board, side, below} = layout;
	const {cursor, scene, effect, hints, arming, underCursor, onPoint} = useFiring(view, 1);
	const bar = isOver ? undefined : arming;
	const barRows = weaponRows(layout, bar);
	const legend = hints.map ? [legendPieces(rules, hints.map.odds)] : [];
	const hasSide = side.columns > 0;
	const width = detailsWidth(layout);
	const share = useDaily(view).flatMap((line) => wrapped(line, width, 'good'));
	const tip = useTip(view, 1);
	const pageWidth = usePage().columns;
	const onBack = useGameKeys(view);
	useStageKeys(view, onBack);

	function sideRows(): Piece[][] {
		const sharing =
			share.length > 0 ? [headingPieces('Share', width, 'c copies it'), ...share, blankRow] : [];
		const top = isOver ? [...gameOverRows(view, width, characters !== 'ascii'), blankRow, ...sharing] : [];
		const counters = isOver
			? [missileCounterLine(figures, width)]
			: [
					blankRow,
					...missileCounterRows(figures, toBeat, width, rules.missiles, policy.stage && 'Expert'),
					...legend,
				];
		const room = side.rows - barRows - top.length - counters.length - (isOver ? 0 : leastLogRows + 1);
		return [...top, ...fleetRows(waters, width, room, isOver), ...counters, blankRow].slice(
			0,
			side.rows - barRows,
		);
	}

	function rowsBelow(): Piece[][] {
		const playing = [...legend, missileCounterLine(figures, width), ...fleetStrip(waters, width)];
		return isOver
			? [...gameOverRows(view, width, false), ...share]
			: playing.slice(0, Math.max(0, below - barRows - 1));
	}

	const rows = hasSide ? sideRows() : rowsBelow();
	// Where the end would not fit under the board, it goes over the board's last rows.
	const isEndCut = isOver && !hasSide && rows.length > below;
	const [isUncovered, setIsUncovered] = useState(false);
	useKeys(swapKeys, {swap: isEndCut && ((): void => setIsUncovered(!isUncovered))}, 'frame');
	const messages = (
		<>
			{view.revealed && waters.fleet && !isOver && (
				<Paragraph tone="good" width={pageWidth} text={printFleet(waters.fleet)} />
			)}
			<SaveWarning view={view} />
			<Tip width={pageWidth} text={arming.armed ? undefined : tip} />
		</>
	);
	return (
		<Screen
			title={screenTitleOf(view)}
			deadline={policy.event && policy.dueBy}
			note={noteOf(view, pageWidth)}
			backLabel={policy.stage?.series ?? 'menu'}
			page={page}
			hasGap={false}
			keptRows={layout.keptRows}
			footer={isEndCut && !isUncovered && <PieceRows rows={rows} />}
			messages={messages}
			onBack={onBack}
		>
			<LoneBoard
				layout={layout}
				waters={waters}
				arming={bar}
				rows={isEndCut && !isUncovered ? undefined : rows}
			>
				<BoardTitle
					title={boardTitleOf(view, hasSide)}
					width={board.columns}
					aiming={
						cursor && {
							board: rules,
							cursor,
							odds: hints.map?.odds,
							isCounting: hints.isCounting,
							armed: arming.armed,
						}
					}
				/>
				<Board
					scene={scene}
					scale={scale}
					effect={effect}
					cursor={cursor}
					underCursor={underCursor}
					onPoint={onPoint}
				/>
			</LoneBoard>
		</Screen>
	);
}

/** Asked before the board is drawn, so that no key that was meant for a shot can answer it. */
export function RevealQuestion({view}: {view: GameView}): ReactElement {
	const {session, navigation} = useShell();
	const run = useCommand();
	const {columns} = usePage();
	return (
		<Screen title={shownName(view.rules)}>
			<Panel title="Before you begin" width={columns}>
				<Paragraph width={columns - 4} text={describeRules(view.rules)} />
				<Line />
				<Ask
					width={columns - 4}
					text={revealQuestion}
					onAnswer={(shown): void => run(session.send({type: 'reveal', game: view.id, shown}))}
					onBack={navigation.leaveGame}
				/>
			</Panel>
		</Screen>
	);
}
