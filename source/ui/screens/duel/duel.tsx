import {Box} from 'ink';
import {type ReactElement, useEffect, useLayoutEffect, useState} from 'react';
import {stillView} from '../../../client/live-view.ts';
import {describeAwaited, describeFirstShot} from '../../../client/text/correspondence.ts';
import {addressedSide} from '../../../client/text/results.ts';
import {otherSide, type Side} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {isOwnTurn} from '../../../protocol/games/views.ts';
import {BoardTitle} from '../../board/board-title.tsx';
import {type DuelLayout, layOutDuel, useLayout} from '../../board/layout.ts';
import {type Firing, useFiring} from '../../board/use-firing.ts';
import {WatersBoard} from '../../board/waters-board.tsx';
import {type Piece, PieceRows} from '../../components/pieces.tsx';
import {wrapped} from '../../components/rows.ts';
import {SaveWarning} from '../../components/save-warning.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {useSettings, useShell, useTerminal, useWatch} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {useDuelRows} from '../../screens-part.ts';
import {useGameKeys} from '../game/use-game-keys.tsx';
import {useTip} from '../game/use-tip.ts';
import {DuelDetails, detailsRoom} from './details.tsx';
import {endingRows} from './ending.ts';
import {duelHeading} from './frame.ts';
import {Trouble, TurnLine} from './turn-line.tsx';

const swapKeys = {
	swap: {keys: ['tab', 'back-tab'], hint: 'swap', help: 'Show the other board.'},
} satisfies KeyTable;

/** Rings the bell at the player's turn. That, and the end of the game, also clear the last message. */
function useTurnChange(view: GameView): void {
	const terminal = useTerminal();
	const {status} = useShell();
	const isWaiting = view.phase === 'battle' && !isOwnTurn(view) && view.policy.match !== undefined;
	useLayoutEffect(() => (isWaiting ? (): void => status.clearMessage() : undefined), [status, isWaiting]);
	const isOver = view.phase === 'over';
	useLayoutEffect(() => (isOver ? status.clearMessage() : undefined), [status, isOver]);
	const rings = useSettings().bell && view.policy.match !== undefined && isOwnTurn(view);
	useEffect(() => (rings ? terminal.ringBell() : undefined), [terminal, rings]);
}

/** In a correspondence duel the other player's shots stay hidden until the end. */
function hidesEnemyShots({policy, ending}: GameView, isRacing: boolean): boolean {
	return policy.correspondence !== undefined && !ending && !isRacing;
}

/** How the duel ended, or else a note: who fired first, what is awaited, or a tip. */
function useClosingRows(
	view: GameView,
	isRacing: boolean,
	hasGameAside: boolean,
	hidesNote: boolean,
): Piece[][] {
	const width = usePage().columns;
	const tip = useTip(stillView(view), otherSide(view.side ?? 0));
	if (view.phase === 'over') {
		return endingRows(view, width, hasGameAside);
	}

	const note = isRacing ? describeFirstShot(view) : (describeAwaited(view) ?? tip);
	return hidesNote ? [] : wrapped(note, width, 'good');
}

type BoardsProps = {
	readonly view: GameView;
	readonly isRacing: boolean;
	readonly layout: DuelLayout;
	/** Whose waters the first board shows. */
	readonly shown: Side;
	readonly firing: Firing;
	/** What stands under the second board, or under the first. */
	readonly children: ReactElement;
};

/** The enemy's waters and the player's own: side by side, or one at a time where only one fits. */
function DuelBoards({view, isRacing, layout, shown, firing, children}: BoardsProps): ReactElement {
	const {scale, board, side, second, hasLogBelow} = layout;
	const {cursor, hints, arming} = firing;
	const own = view.side ?? 0;
	const live = stillView(view);
	const ownTitle = hidesEnemyShots(view, isRacing) ? 'Your waters, their shots hidden' : 'Your waters';
	const titleOf = (owner: Side): string =>
		owner === addressedSide(view) ? ownTitle : `${view.names[owner]}'s waters`;
	const aiming = cursor && {
		board: view.rules,
		cursor,
		odds: hints.map?.odds,
		isCounting: hints.isCounting,
		armed: arming.armed,
	};
	return (
		<>
			<Box gap={1} justifyContent={second ? 'flex-start' : 'center'}>
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle
						title={titleOf(shown)}
						shortTitle={shown === addressedSide(view) ? 'Your waters' : view.names[shown]}
						width={board.columns}
						aiming={shown === own ? undefined : aiming}
					/>
					<WatersBoard
						key={shown}
						view={live}
						owner={shown}
						scale={scale}
						firing={shown === own ? undefined : firing}
					/>
				</Box>
				{second && (
					<Box flexDirection="column" flexShrink={0} width={side.columns}>
						<BoardTitle title={titleOf(own)} width={side.columns} />
						<WatersBoard view={live} owner={own} scale={second} />
						{!hasLogBelow && children}
					</Box>
				)}
			</Box>
			{hasLogBelow && children}
		</>
	);
}

/** With `isRacing`, the view is a moment in the replay of a duel that is over. */
export function Duel({view, isRacing}: {view: GameView; isRacing: boolean}): ReactElement {
	const {session} = useShell();
	const messageRows = useWatch(useShell().messageRows);
	const layout = useLayout((window) => layOutDuel(window, view.rules));
	const {page, second} = layout;
	const room = detailsRoom(view, layout);
	const enemy = otherSide(view.side ?? 0);
	const [chosen, setChosen] = useState(enemy);
	const shown = second ? enemy : chosen;
	const live = stillView(view);
	const firing = useFiring(live, enemy, () => setChosen(enemy));
	const onBack = useGameKeys(live, isRacing);
	useTurnChange(view);
	useKeys(swapKeys, {swap: !second && ((): void => setChosen(otherSide(chosen)))}, 'widget');
	const chat = useDuelRows(view, (room.hasChat ? room : page).columns, room.hasChat ? room.rows - 3 : 1);
	const hasGameAside = session.putAside !== undefined && view.phase === 'over';
	const closing = useClosingRows(
		view,
		isRacing,
		hasGameAside,
		chat.wideRows.length > 0 || firing.arming.armed !== undefined,
	);

	const turnLine = (
		<TurnLine
			view={view}
			isRacing={isRacing}
			aimed={firing.waiting.length}
			note={second ? undefined : 'tab other board'}
		/>
	);
	const messages = (
		<>
			<PieceRows rows={chat.wideRows} />
			<Trouble view={view} />
			<SaveWarning view={view} />
			<PieceRows rows={closing} />
		</>
	);
	const footer = !room.hasChat && (
		<>
			{!room.hasTurnLine && turnLine}
			<PieceRows rows={chat.rows} />
		</>
	);
	return (
		<Screen
			{...duelHeading(view, page.columns, isRacing ? undefined : session.clock.now())}
			page={page}
			hasGap={false}
			keptRows={layout.keptRows + (layout.hasLogBelow && room.hasTurnLine ? 1 : 0)}
			messages={messages}
			footer={footer}
			backLabel={hasGameAside ? 'your game' : undefined}
			onBack={onBack}
		>
			<DuelBoards view={view} isRacing={isRacing} layout={layout} shown={shown} firing={firing}>
				<DuelDetails
					view={view}
					layout={layout}
					room={room}
					shown={shown}
					showsOwnFleet={!hidesEnemyShots(view, isRacing)}
					odds={firing.hints.map?.odds}
					arming={firing.arming}
					turnLine={turnLine}
					chat={chat.rows}
					messageRows={Math.max(messageRows, closing.length)}
				/>
			</DuelBoards>
		</Screen>
	);
}
