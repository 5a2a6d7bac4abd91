import {Box} from 'ink';
import {type ReactElement, useEffect, useLayoutEffect, useMemo, useState} from 'react';
import {describeAwaited, describeFirstShot} from '../../../client/text/correspondence.ts';
import {addressedSide} from '../../../client/text/results.ts';
import {otherSide, type Side} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {isOwnTurn} from '../../../protocol/games/views.ts';
import {sizeOf} from '../../art/geometry.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {counterPieces, fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import {layOutDuel} from '../../board/layout.ts';
import {Log} from '../../board/log.tsx';
import {useFiring, useWaters} from '../../board/use-firing.ts';
import {useLayout} from '../../board/use-layout.ts';
import {PieceRows} from '../../components/pieces.tsx';
import {wrapped} from '../../components/rows.ts';
import {SaveWarning} from '../../components/save-warning.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {useSettings, useShell, useTerminal} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {useGameKeys} from '../game/use-game-keys.tsx';
import {useTip} from '../game/use-tip.ts';
import {endingRows} from './ending.ts';
import {duelEntries} from './entries.ts';
import {duelHeading} from './frame.ts';
import {Trouble, TurnLine} from './turn-line.tsx';
import {useDuelChat} from './use-duel-chat.ts';

const swapKeys = {
	swap: {keys: ['tab', 'back-tab'], hint: 'swap', help: 'Show the other board.'},
} satisfies KeyTable;

/** The player's turn rings the bell, and with the end of the game outdates whatever was last refused. */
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

/** With `isRacing`, the view is a moment in the replay of a duel that is over. */
export function Duel({view, isRacing}: {view: GameView; isRacing: boolean}): ReactElement {
	const {rules, names, waters} = view;
	const own: Side = view.side ?? 0;
	const enemy = otherSide(own);
	const pageWidth = usePage().columns;
	const tip = useTip(view, enemy);
	const {page, scale, board, side, below, second, hasLogBelow, keptRows} = useLayout((window) =>
		layOutDuel(window, rules),
	);
	const [shown, setShown] = useState(enemy);
	const {cursor, scene, effect, hints, waiting, onPoint} = useFiring(view, enemy, () => setShown(enemy));
	const ownWaters = useWaters(view, own);
	const entries = useMemo(() => duelEntries(view), [view]);
	const onBack = useGameKeys(view, isRacing);
	const {session} = useShell();
	const hasGameAside = session.putAside !== undefined && view.phase === 'over';
	useTurnChange(view);
	useKeys(swapKeys, {swap: !second && ((): void => setShown(otherSide(shown)))}, 'widget');

	const isHuntHidden = view.policy.correspondence !== undefined && !view.ending && !isRacing;
	const titleOf = (owner: Side): string =>
		owner === addressedSide(view)
			? `Your waters${isHuntHidden ? ', their shots hidden' : ''}`
			: `${names[owner]}'s waters`;
	const isSwapped = !second && shown === own;
	const width = hasLogBelow ? page.columns : side.columns;
	const room = hasLogBelow ? below : side.rows - (second ? sizeOf(rules, second).rows : 0) - 1;
	const strips = second ? (isHuntHidden ? [enemy] : [enemy, own]) : [shown];
	const labelOf = (owner: Side): string =>
		second
			? addressedSide(view) === undefined
				? `${[...(names[owner] ?? '')].slice(0, 4).join('')}:`
				: owner === own
					? 'Yours '
					: 'Theirs'
			: '';
	const hasChatBeside = room >= 4;
	const {rows: chat, longLine} = useDuelChat(
		view,
		hasChatBeside ? width : page.columns,
		hasChatBeside ? room - 3 : 1,
	);
	const note = isRacing ? describeFirstShot(view) : (describeAwaited(view) ?? tip);
	const closing =
		view.phase === 'over'
			? endingRows(view, pageWidth, hasGameAside)
			: wrapped(longLine.length > 0 ? undefined : note, pageWidth, 'good');
	// The latest two results matter more than the figures, and the turn has a row too.
	const logRows = 3 + (hasLogBelow ? closing.length : 0);
	const chatBeside = hasChatBeside ? chat : [];
	const figures = [
		...(hints.map ? [legendPieces(rules, hints.map.odds)] : []),
		...strips.flatMap((owner) => fleetStrip(waters[owner], width, labelOf(owner))),
		counterPieces(waters[isSwapped ? own : enemy].counters, width),
	].slice(0, Math.max(0, room - chatBeside.length - logRows));
	const rows = [...chatBeside, ...figures];
	const turnLine = (
		<TurnLine
			view={view}
			isRacing={isRacing}
			aimed={waiting.length}
			note={second ? undefined : 'tab other board'}
		/>
	);
	const details = (
		<>
			{room > 1 && turnLine}
			<PieceRows rows={rows} />
			<Log rules={rules} entries={entries} width={width} rows={room - rows.length - (room > 1 ? 1 : 0)} />
		</>
	);
	const footer = (room <= 1 || !hasChatBeside) && (
		<>
			{room <= 1 && turnLine}
			{!hasChatBeside && <PieceRows rows={chat} />}
		</>
	);
	const messages = (
		<>
			<PieceRows rows={longLine} />
			<Trouble view={view} />
			<SaveWarning view={view} />
			<PieceRows rows={closing} />
		</>
	);
	return (
		<Screen
			{...duelHeading(view, page.columns, isRacing ? undefined : session.clock.now())}
			page={page}
			hasGap={false}
			keptRows={keptRows + (hasLogBelow && room > 1 ? 1 : 0)}
			messages={messages}
			footer={footer}
			backLabel={hasGameAside ? 'your game' : undefined}
			onBack={onBack}
		>
			<Box gap={1} justifyContent={second ? 'flex-start' : 'center'}>
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle
						title={titleOf(isSwapped ? own : enemy)}
						width={board.columns}
						aiming={
							isSwapped
								? undefined
								: cursor && {board: rules, cursor, odds: hints.map?.odds, isCounting: hints.isCounting}
						}
					/>
					{isSwapped ? (
						<Board key="own" {...ownWaters} scale={scale} />
					) : (
						<Board scene={scene} effect={effect} scale={scale} cursor={cursor} onPoint={onPoint} />
					)}
				</Box>
				{second && (
					<Box flexDirection="column" flexShrink={0} width={side.columns}>
						<BoardTitle title={titleOf(own)} width={side.columns} />
						<Board {...ownWaters} scale={second} />
						{!hasLogBelow && details}
					</Box>
				)}
			</Box>
			{hasLogBelow && details}
		</Screen>
	);
}
