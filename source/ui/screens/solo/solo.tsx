import {Box} from 'ink';
import {type ReactElement, useMemo} from 'react';
import {printFleet} from '../../../engine/notation.ts';
import {titleOf} from '../../../engine/setup.ts';
import {revealQuestion} from '../../../play/actions.ts';
import type {GameView} from '../../../play/views.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {counterPieces, fleetRows, fleetStrip, missileRows} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import {layOutBoard} from '../../board/layout.ts';
import {Log, numbered} from '../../board/log.tsx';
import {useGunnery} from '../../board/use-gunnery.ts';
import {type Piece, PieceRows} from '../../components/pieces.tsx';
import {headingPieces} from '../../components/rows.ts';
import {SaveWarning} from '../../components/save-warning.tsx';
import {Screen} from '../../components/screen.tsx';
import {Ask} from '../../components/status-line.tsx';
import {Span} from '../../components/text.tsx';
import {useAppearance, useShell, useSize} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {useGameKeys} from '../use-game-keys.tsx';
import {gameOverRows} from './game-over.ts';
import {useShare} from './use-share.ts';

const blank: Piece[] = [{text: ' ', tone: 'plain'}];
const leastLogRows = 3;

export function Solo({view}: {view: GameView}): ReactElement {
	const {session} = useShell();
	const run = useCommand();
	const {characters} = useAppearance();
	const {id, rules, policy, unranked, best} = view;
	const waters = view.waters[1];
	const isOver = view.phase === 'over';
	const {page, scale, board, side, below} = layOutBoard(useSize(), rules);
	const {cursor, scene, effect, hints, onPoint} = useGunnery(view, 1);
	const onBack = useGameKeys(view);
	const entries = useMemo(() => numbered(waters), [waters]);
	const share = useShare(view).map((text): Piece[] => [{text, tone: 'good'}]);
	const legend = hints.map ? [legendPieces(rules, hints.map.odds)] : [];
	const hasSide = side.columns > 0;
	const width = hasSide ? side.columns : page.columns;

	function sideRows(): Piece[][] {
		const sharing =
			share.length > 0 ? [headingPieces('Share', width, 'printed when you quit'), ...share, blank] : [];
		const top = isOver ? [...gameOverRows(view, width, characters !== 'ascii'), blank, ...sharing] : [];
		const counters = isOver
			? [counterPieces(waters.counters, width)]
			: [blank, ...missileRows(waters, width), ...legend];
		const room = side.rows - top.length - counters.length - (isOver ? 0 : leastLogRows + 1);
		return [...top, ...fleetRows(waters, width, room, isOver), ...counters, blank].slice(0, side.rows);
	}

	function rowsBelow(): Piece[][] {
		const playing = [...legend, counterPieces(waters.counters, width), ...fleetStrip(waters, width)];
		return isOver
			? [...gameOverRows(view, width, false), ...share]
			: playing.slice(0, Math.max(0, below - 1));
	}

	const rows = hasSide ? sideRows() : rowsBelow();
	const details = (
		<Box flexDirection="column" width={width} flexShrink={0}>
			<PieceRows rows={rows} />
			<Log rules={rules} entries={entries} width={width} rows={(hasSide ? side.rows : below) - rows.length} />
		</Box>
	);
	// Where the end would not fit under the board, it goes over the board's last rows.
	const isEndCut = isOver && !hasSide && rows.length > below;
	const footer = (
		<>
			{isEndCut && <PieceRows rows={rows} />}
			{view.revealed && waters.fleet && !isOver && <Span tone="good">{printFleet(waters.fleet)}</Span>}
			<SaveWarning view={view} />
			{view.asksReveal && (
				<Ask
					text={revealQuestion}
					onAnswer={(shown): void => run(session.send({type: 'reveal', game: id, shown}))}
					onBack={onBack}
				/>
			)}
		</>
	);
	return (
		<Screen
			title={policy.day ? `Daily ${policy.day}` : titleOf(rules)}
			note={unranked ? `unranked (${unranked})` : best && !isOver ? `best ${best}` : undefined}
			backLabel="menu"
			page={page}
			hasGap={false}
			footer={footer}
			onBack={onBack}
		>
			<Box gap={1} justifyContent="center">
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle
						title={isOver && !waters.fleet ? 'Hidden: others are still playing' : 'Enemy waters'}
						width={board.columns}
						aiming={cursor && {board: rules, cursor, odds: hints.map?.odds, isCounting: hints.isCounting}}
					/>
					<Board scene={scene} scale={scale} effect={effect} cursor={cursor} onPoint={onPoint} />
				</Box>
				{hasSide && details}
			</Box>
			{!hasSide && !isEndCut && details}
		</Screen>
	);
}
