import {Box} from 'ink';
import type {ReactElement} from 'react';
import {printFleet} from '../../../engine/notation.ts';
import {fleetCells} from '../../../engine/rules.ts';
import {giveUp, revealQuestion} from '../../../play/actions.ts';
import type {GameView} from '../../../play/views.ts';
import {Board} from '../../board/board.tsx';
import {FleetLine, FleetPanel} from '../../board/fleet.tsx';
import {layOutSolo} from '../../board/layout.ts';
import {CounterLine, MissilesPanel, ShotLog} from '../../board/shots.tsx';
import {TargetLine} from '../../board/target-line.tsx';
import {useGunnery} from '../../board/use-gunnery.ts';
import {Panel} from '../../components/panel.tsx';
import {SaveWarning} from '../../components/save-warning.tsx';
import {Screen} from '../../components/screen.tsx';
import {Ask} from '../../components/status-line.tsx';
import {Span} from '../../components/text.tsx';
import {useShell, useSize} from '../../context.ts';
import {useKey} from '../../hooks/use-input.ts';
import {useAction, useCommand} from '../../hooks/use-work.ts';
import {useReviewKey} from '../review/review.tsx';
import {DailyShare, GameOver} from './game-over.tsx';

function keysFor({phase, policy: {day: daily, offersHints}}: GameView): string {
	if (phase === 'over') {
		return daily ? 'r review' : 'r review, n new game';
	}

	return `enter fire, arrows move, ${offersHints ? 'b5 aim, o odds, t hint' : 'b5 aim'}, x discard`;
}

export function Solo({view}: {view: GameView}): ReactElement {
	const {session, navigation} = useShell();
	const run = useCommand();
	const {
		rules,
		policy: {day: daily},
		unranked,
		phase,
		best,
	} = view;
	const waters = view.waters[1];
	const isOver = phase === 'over';
	const {page, scale, side, below, logRows} = layOutSolo(useSize(), rules);
	const {cursor, tiles, hints, point} = useGunnery(view, waters);
	const act = useAction();

	useReviewKey(view);
	useKey((key) => {
		if (key === 'x' && !isOver) {
			act(giveUp(session, view));
		} else if (key === 'n' && isOver && !daily) {
			run(session.send({type: 'playAgain', game: view.id}));
		}
	});

	const isShared = daily !== undefined && view.ending?.reason === 'sunk';
	const latest = (lines: number, width: number): ReactElement =>
		isShared ? <DailyShare view={view} /> : <ShotLog waters={waters} lines={lines} width={width} />;
	const footer = (
		<>
			{view.revealed && waters.fleet && <Span tone="good">{printFleet(waters.fleet)}</Span>}
			<SaveWarning view={view} />
			{view.asksReveal && (
				<Ask
					text={revealQuestion}
					onAnswer={(shown): void => run(session.send({type: 'reveal', game: view.id, shown}))}
					onBack={navigation.leaveGame}
				/>
			)}
		</>
	);
	return (
		<Screen
			title={daily ? `Daily ${daily}` : rules.key}
			note={unranked ? `unranked (${unranked})` : best && !daily && !isOver ? `best ${best}` : undefined}
			keys={keysFor(view)}
			backLabel="menu"
			onBack={navigation.leaveGame}
			page={page}
			footer={footer}
		>
			<Box gap={1}>
				<Board
					title="Enemy waters"
					board={rules}
					tiles={tiles}
					scale={scale}
					cursor={cursor}
					onPoint={point}
				/>
				{side > 0 && (
					<Box flexDirection="column">
						<FleetPanel waters={waters} width={side} />
						{isOver ? (
							<GameOver view={view} width={side} />
						) : (
							<MissilesPanel counters={waters.counters} perfect={fleetCells(rules)} width={side} />
						)}
						{logRows > 0 && (
							<Panel title={isShared ? 'Share' : 'Results'} width={side} grows>
								{latest(logRows, side - 4)}
							</Panel>
						)}
					</Box>
				)}
			</Box>
			<Box flexDirection="column" paddingLeft={side > 0 ? 2 : 0}>
				{side === 0 && isOver && <GameOver view={view} />}
				{side === 0 && !isOver && <FleetLine waters={waters} />}
				{side > 0 === isOver && <CounterLine counters={waters.counters} />}
				{side === 0 && !isOver && <ShotLog waters={waters} lines={1} width={page.columns} />}
				{cursor && (
					<TargetLine
						board={rules}
						cursor={cursor}
						odds={hints.odds}
						isCounting={hints.isCounting}
						isNarrow={side === 0}
					/>
				)}
				{logRows === 0 && (side > 0 || isShared) && latest(below - 1, page.columns - 2)}
			</Box>
		</Screen>
	);
}
