import {Box} from 'ink';
import {type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState} from 'react';
import {otherSide, type Side} from '../../../engine/rules.ts';
import {describeEnding} from '../../../play/verdict.ts';
import {type GameView, isOwnTurn} from '../../../play/views.ts';
import {Board} from '../../board/board.tsx';
import {FleetLine} from '../../board/fleet.tsx';
import {layOutDuel} from '../../board/layout.ts';
import {CounterLine, ShotLog} from '../../board/shots.tsx';
import {TargetLine} from '../../board/target-line.tsx';
import {useGunnery} from '../../board/use-gunnery.ts';
import {useTiles} from '../../board/use-tiles.ts';
import {SaveWarning} from '../../components/save-warning.tsx';
import {Screen} from '../../components/screen.tsx';
import {Span} from '../../components/text.tsx';
import {useSettings, useShell, useSize, useTerminal} from '../../context.ts';
import {useKey} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {useReviewKey} from '../review/review.tsx';
import {duelHeading, useDuelExit} from './frame.ts';
import {TurnLine} from './turn-line.tsx';

type Props = {readonly view: GameView};

function keysFor({side, phase, policy: {offersHints}}: GameView, isNarrow: boolean): string {
	const playing =
		phase === 'over'
			? ['n rematch', 'r review']
			: ['enter fire', 'arrows move', ...(offersHints ? ['o odds', 't hint'] : ['b5 aim']), 'x resign'];
	return [...(isNarrow ? ['tab swap'] : []), ...(side === undefined ? [] : playing)].join(', ');
}

/** Who fires at an owner's waters, as a narrow window labels their results. */
function shooterAt({side, names}: GameView, owner: Side): string | undefined {
	if (side === undefined) {
		return names[otherSide(owner)];
	}

	return owner === side ? 'Them' : 'You';
}

function describeRematch({side, names, wantsRematch}: GameView): string | undefined {
	if (side === undefined || !wantsRematch?.includes(true)) {
		return undefined;
	}

	const opponent = names[otherSide(side)];
	return wantsRematch[side]
		? `Waiting for ${opponent} to accept a rematch…`
		: `${opponent} offers a rematch: press n.`;
}

/** The player's turn rings the bell, and with the end of the game outdates whatever was last refused. */
function useTurnChange(view: GameView): void {
	const terminal = useTerminal();
	const {status} = useShell();
	const isWaiting = view.phase === 'battle' && !isOwnTurn(view);
	useLayoutEffect(() => (isWaiting ? (): void => status.clearMessage() : undefined), [status, isWaiting]);
	const rings = useSettings().bell && view.policy.match !== undefined && isOwnTurn(view);
	useEffect(() => (rings ? terminal.ringBell() : undefined), [terminal, rings]);
}

function useRematchKey({view}: Props): void {
	const {session} = useShell();
	const run = useCommand();
	useKey((key) => {
		if (key === 'n' && view.phase === 'over' && view.side !== undefined) {
			run(session.send({type: 'playAgain', game: view.id}));
		} else if (key === 'enter' && view.handover !== undefined) {
			run(session.send({type: 'takeOver', game: view.id}));
		}
	});
}

export function Duel(props: Props): ReactElement {
	const {view} = props;
	const {rules, names, side, waters} = view;
	const own: Side = side ?? 0;
	const enemy = otherSide(own);
	const {page, scale, column, isNarrow, below} = layOutDuel(
		useSize(),
		rules,
		view.policy.duel?.house === 'salvo' ? rules.fleet.length : 1,
	);
	const [shown, setShown] = useState(enemy);
	const gunnery = useGunnery(view, waters[enemy], () => setShown(enemy));
	const {cursor, hints} = gunnery;
	const ownTiles = useTiles(waters[own]);
	const onBack = useDuelExit(view);
	useTurnChange(view);
	useRematchKey(props);
	useReviewKey(view);
	useKey((key) => (key === 'tab' || key === 'back-tab') && setShown(otherSide(shown)));

	const log = (owner: Side, lines: number): ReactNode => (
		<ShotLog
			waters={waters[owner]}
			lines={lines}
			width={column}
			label={isNarrow ? shooterAt(view, owner) : undefined}
			sinking={side === undefined ? 'SANK' : owner === side ? 'SANK YOUR' : undefined}
		/>
	);
	const half = (owner: Side): ReactNode => (
		<Box key={owner} flexDirection="column" width={column}>
			<Board
				title={owner === side ? 'Your waters' : `${names[owner]}'s waters`}
				board={rules}
				scale={scale}
				{...(owner === own ? {tiles: ownTiles} : {tiles: gunnery.tiles, cursor, onPoint: gunnery.point})}
			/>
			<FleetLine waters={waters[owner]} />
			<CounterLine counters={waters[owner].counters} />
			{!isNarrow && log(owner, below - 3)}
		</Box>
	);

	const hasOdds = cursor !== undefined && (hints.odds !== undefined || hints.isCounting);
	const footer = (
		<>
			{hasOdds && (
				<TargetLine
					board={rules}
					cursor={cursor}
					odds={hints.odds}
					isCounting={hints.isCounting}
					isNarrow={isNarrow}
				/>
			)}
			<SaveWarning view={view} />
			{view.phase === 'over' && <Span tone="strong">{describeEnding(view)}</Span>}
			<Span tone="accent">{describeRematch(view) ?? null}</Span>
		</>
	);
	return (
		<Screen
			{...duelHeading(view)}
			keys={keysFor(view, isNarrow)}
			page={page}
			banner={<TurnLine view={view} aimed={gunnery.aimed.length} />}
			footer={footer}
			onBack={onBack}
		>
			<Box justifyContent="space-between">{(isNarrow ? [shown] : [enemy, own]).map(half)}</Box>
			{isNarrow && log(enemy, Math.max(1, Math.floor((below - 2) / 2)))}
			{isNarrow && log(own, Math.max(1, Math.floor((below - 2) / 2)))}
		</Screen>
	);
}
