import {Box} from 'ink';
import {type ReactElement, useMemo} from 'react';
import {stillView} from '../../../client/live-view.ts';
import {describeAwaited, describeFirstShot} from '../../../client/text/correspondence.ts';
import {houseRuleNames} from '../../../client/text/rules.ts';
import {cellsOf, type Ship} from '../../../engine/fleet/fleet.ts';
import {printSpan} from '../../../engine/notation/notation.ts';
import {carriersOf, type WeaponName, weaponsOf} from '../../../engine/rules/weapons.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {fitText} from '../../../terminal/output/text-width.ts';
import {Board} from '../../board/board.tsx';
import {useBoardLayout} from '../../board/layout.ts';
import {type Piece, PieceRows} from '../../components/pieces.tsx';
import {headingPieces, wrapped} from '../../components/rows.ts';
import {Screen, usePage} from '../../components/screen.tsx';
import {Line, Span} from '../../components/text.tsx';
import {useShell, useTerminal} from '../../context.ts';
import {useDuelRows} from '../../screens-part.ts';
import {useGameKeys} from '../game/use-game-keys.tsx';
import {isMisplaced, placingScene} from './arranging.ts';
import {duelHeading} from './frame.ts';
import {Trouble, TurnLine} from './turn-line.tsx';
import {useArranging} from './use-arranging.ts';

const byTouch = 'Tap a ship to select it, and slide it into place.';

/** The weapon that is lost with a ship, if there is one. */
function cargoOf({rules, policy}: GameView, ship: number): WeaponName | undefined {
	return weaponsOf(rules).find(
		(weapon) => !policy.correspondence && carriersOf(rules, weapon).includes(ship),
	);
}

function PlacingNotes({view: {rules, policy}, terms}: {view: GameView; terms: string}): ReactElement {
	return (
		<>
			{policy.correspondence && <Span tone="good">{terms}</Span>}
			<Span tone="muted">
				{policy.correspondence
					? 'You each hunt in your own time. Leaving costs nothing.'
					: `Turns: ${houseRuleNames[policy.duel?.house ?? 'standard']}.`}
				{rules.apart && ' Ships may not touch.'}
			</Span>
			{!policy.correspondence && weaponsOf(rules).length > 0 && (
				<Span tone="accent">A weapon is lost with its ship.</Span>
			)}
		</>
	);
}

function HowToPlace({byKeys}: {byKeys: string}): ReactElement {
	const {isTouchScreen} = useTerminal().capabilities;
	return <Span tone="muted">{isTouchScreen ? byTouch : byKeys}</Span>;
}

function beginRow(isSelected: boolean): Piece[] {
	return [
		{text: isSelected ? '›' : ' ', tone: 'accent'},
		{text: '   Begin', tone: isSelected ? 'strong' : 'plain'},
	];
}

export function Placing({view}: {view: GameView}): ReactElement {
	const {rules, policy, code} = view;
	const {clock} = useShell().session;
	const terms = `${code === undefined ? '' : `The code is ${code}. `}${describeFirstShot(view)}`;
	const {page, scale, board, side, below, keptRows} = useBoardLayout(rules);
	const {fleet, ship, begin, problem, onPoint} = useArranging(view);
	const scene = useMemo(() => placingScene(rules, fleet, ship), [rules, fleet, ship]);
	const onBack = useGameKeys(stillView(view));
	const usualWidth = usePage().columns;
	const hasSide = side.columns > 0;
	const {rows: chat, wideRows} = useDuelRows(
		view,
		(hasSide ? side : page).columns,
		Math.max(1, hasSide ? side.rows - fleet.length - 7 : below - 2),
	);
	const cargo = rules.fleet.map((_, index) => cargoOf(view, index));
	const shipRow = (each: Ship, index: number): Piece[] => {
		const isWrong = isMisplaced(rules, fleet, each);
		const tone = each === ship ? 'strong' : 'plain';
		const name = fitText(
			each.name,
			Math.min(20, (hasSide ? side : page).columns - 14 - (cargo.some(Boolean) ? 5 : 0)),
		);
		return [
			{text: each === ship ? '›' : ' ', tone: 'accent'},
			{text: `${String(index + 1).padStart(2)} `, tone: 'muted'},
			{
				text: `${name} ${printSpan(cellsOf(each))}${isWrong ? ' !' : ''}`,
				tone: isWrong ? 'bad' : tone,
			},
			{text: cargo[index] && !isWrong ? ` ${cargo[index]}` : '', tone: 'accent'},
		];
	};

	const footer = (
		<>
			<PieceRows rows={wideRows} />
			<Trouble view={view} />
			{policy.correspondence && (
				<PieceRows
					rows={wrapped(describeAwaited(view) ?? (hasSide ? undefined : terms), usualWidth, 'good')}
				/>
			)}
			{problem && <Span tone="bad">{problem}: move one before you begin.</Span>}
		</>
	);
	return (
		<Screen
			{...duelHeading(view, page.columns, clock.now())}
			page={page}
			hasGap={false}
			keptRows={keptRows}
			messages={footer}
			onBack={onBack}
		>
			<Box gap={1} justifyContent="center">
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<TurnLine view={view} />
					<Board scene={scene} scale={scale} focus={ship?.bow} onPoint={onPoint} />
				</Box>
				{hasSide && (
					<Box flexDirection="column" width={side.columns}>
						<PieceRows rows={[headingPieces('Your fleet', side.columns), ...fleet.map(shipRow)]} />
						{begin ? <PieceRows rows={[beginRow(begin === 'selected')]} /> : <Line />}
						<PlacingNotes view={view} terms={terms} />
						{ship && (
							<HowToPlace byKeys="Type a cell to put the bow there, or use the arrows or the mouse." />
						)}
						<PieceRows rows={chat} />
					</Box>
				)}
			</Box>
			{!hasSide && ship && <PieceRows rows={[shipRow(ship, fleet.indexOf(ship))]} />}
			{!hasSide && begin === 'selected' && <PieceRows rows={[beginRow(true)]} />}
			{!hasSide && <PieceRows rows={chat} />}
			{!hasSide && ship && chat.length === 0 && (
				<HowToPlace byKeys="Type a cell to put its bow there. Tab takes the next ship, and s shuffles." />
			)}
		</Screen>
	);
}
