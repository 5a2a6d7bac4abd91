import {type ReactElement, useState} from 'react';
import {revealQuestion} from '../../../client/actions.ts';
import type {LiveView} from '../../../client/live-view.ts';
import {describeRules} from '../../../client/text/rules.ts';
import {describeGameNumber} from '../../../client/text/time-left.ts';
import {still} from '../../../common/observable.ts';
import {occasionOf} from '../../../engine/game/kinds.ts';
import {count, printFleet} from '../../../engine/notation/notation.ts';
import type {GameView, SteadyView} from '../../../protocol/games/views.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {BoardTitle} from '../../board/board-title.tsx';
import {useBoardLayout} from '../../board/layout.ts';
import {Details, LoneBoard} from '../../board/lone-board.tsx';
import {useFiring} from '../../board/use-firing.ts';
import {WatersBoard} from '../../board/waters-board.tsx';
import {Panel} from '../../components/panel.tsx';
import {PieceRows} from '../../components/pieces.tsx';
import {SaveWarning} from '../../components/save-warning.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Ask} from '../../components/status-line.tsx';
import {Line, Paragraph} from '../../components/text.tsx';
import {useAppearance, useShell, useWatchPart} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {shownName} from '../../mode-names.ts';
import {useGameKeys} from '../game/use-game-keys.tsx';
import {endRows, PlayDetails} from './details.tsx';
import {Tip} from './tip.tsx';
import {useDaily} from './use-daily.tsx';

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

function screenTitleOf({policy, rules}: SteadyView): string {
	if (policy.event) {
		return `${describeGameNumber(policy.event)} · ${policy.event.name}`;
	}

	return occasionOf(policy)?.replace(/^./, (first) => first.toUpperCase()) ?? shownName(rules);
}

/** Why a game is unranked is left out where it would cut the title. */
function noteOf(view: SteadyView, width: number): string | undefined {
	const whole = `unranked (${view.unranked})`;
	const fits = textWidth(`${screenTitleOf(view)} ${whole}`) <= width;
	return view.unranked && (fits ? whole : 'unranked');
}

function useStageKeys(view: SteadyView, onBack: () => void): void {
	const {keyboard} = useShell();
	const isStageOver = view.phase === 'over' && view.policy.stage !== undefined;
	useKeys(stageKeys, {
		goOn: isStageOver && onBack,
		// A player who runs out of missiles is still firing, and the Enter that sank the last ship may still be down.
		goOnCleared:
			isStageOver && view.ending?.reason === 'sunk' && ((): unknown => keyboard.isEcho || onBack()),
	});
}

export function Solo({view}: {view: LiveView}): ReactElement {
	const {characters} = useAppearance();
	const {rules, policy} = view;
	const whole = view.latest.get();
	const {fleet} = whole.waters[1];
	const layout = useBoardLayout(rules);
	const {page, scale, board, side, below} = layout;
	const firing = useFiring(view, 1);
	const {cursor, hints, arming} = firing;
	const hasSide = side.columns > 0;
	const boardTitle = useWatchPart(view.latest, (latest) => boardTitleOf(latest, hasSide));
	const shareLines = useDaily(view);
	const pageWidth = usePage().columns;
	const onBack = useGameKeys(view);
	useStageKeys(view, onBack);

	const end = view.phase === 'over' ? endRows(whole, layout, shareLines, characters !== 'ascii') : undefined;
	// Where the end would not fit under the board, it goes over the board's last rows.
	const isEndCut = end !== undefined && !hasSide && end.length > below;
	const [isUncovered, setIsUncovered] = useState(false);
	const isCovered = isEndCut && !isUncovered;
	useKeys(swapKeys, {swap: isEndCut && ((): void => setIsUncovered(!isUncovered))}, 'frame');
	const details = end ? (
		<Details layout={layout} waters={still(whole.waters[1])} rows={still(end)} />
	) : (
		<PlayDetails view={view} layout={layout} firing={firing} />
	);
	const messages = (
		<>
			{view.revealed && fleet && !end && <Paragraph tone="good" width={pageWidth} text={printFleet(fleet)} />}
			<SaveWarning view={whole} />
			<Tip view={view} width={pageWidth} isHidden={arming.armed !== undefined} />
		</>
	);
	return (
		<Screen
			title={screenTitleOf(view)}
			deadline={policy.event && policy.dueBy}
			note={noteOf(view, pageWidth)}
			backLabel={policy.stage?.series ?? (policy.event ? 'back' : 'menu')}
			page={page}
			hasGap={false}
			keptRows={layout.keptRows}
			footer={isCovered && <PieceRows rows={end} />}
			messages={messages}
			onBack={onBack}
		>
			<LoneBoard layout={layout} details={!isCovered && details}>
				<BoardTitle
					title={boardTitle}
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
				<WatersBoard view={view} owner={1} firing={firing} scale={scale} />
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
