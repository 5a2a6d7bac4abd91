import {Box} from 'ink';
import {type ReactElement, useRef, useState} from 'react';
import {cellsOf, check, type Fleet, layoutProblem, type Ship} from '../../../engine/fleet.ts';
import {includesLocation, type Location} from '../../../engine/location.ts';
import {printSpan} from '../../../engine/notation.ts';
import {houseRuleNames} from '../../../play/describe-rules.ts';
import type {GameView} from '../../../play/views.ts';
import {fitText} from '../../../terminal/text-width.ts';
import {Board} from '../../board/board.tsx';
import {layOutBoard} from '../../board/layout.ts';
import {Panel} from '../../components/panel.tsx';
import {type Piece, Pieces} from '../../components/pieces.tsx';
import {Screen} from '../../components/screen.tsx';
import {Line, Span} from '../../components/text.tsx';
import {useShell, useSize} from '../../context.ts';
import {useKey} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {stepOf} from '../../keyboard.ts';
import {isMisplaced, movedTo, placingTiles, rotated} from './arranging.ts';
import {duelHeading, useDuelExit} from './frame.ts';
import {TurnLine} from './turn-line.tsx';

type ShipLineProps = {
	readonly number: number;
	readonly ship: Ship;
	readonly isSelected: boolean;
	readonly isMisplaced: boolean;
};

function ShipLine({number, ship, isSelected, isMisplaced: isWrong}: ShipLineProps): ReactElement {
	const pieces: Piece[] = [
		{text: isSelected ? '› ' : '  ', tone: 'accent'},
		{text: `${number} `, tone: 'muted'},
		{
			text: `${fitText(ship.name, 20)} ${printSpan(cellsOf(ship))}${isWrong ? ' !' : ''}`,
			tone: isWrong ? 'bad' : 'plain',
		},
	];
	return <Pieces pieces={pieces} />;
}

export function Placing({view}: {view: GameView}): ReactElement {
	const {session, status} = useShell();
	const run = useCommand();
	const {rules} = view;
	const {page, scale, side} = layOutBoard(useSize(), rules, 2);
	const [arranged, setArranged] = useState(view.draft ?? []);
	const [selected, setSelected] = useState(0);
	// Which cell of the ship the mouse holds it by.
	const grip = useRef({rows: 0, columns: 0});
	const placed = view.waters[view.side ?? 0].fleet;
	const fleet = placed ?? arranged;
	const ship = placed ? undefined : fleet[selected];
	const problem = layoutProblem(rules, fleet);

	function rearrange(next: Fleet): void {
		setArranged(next);
		void session.send({type: 'arrange', game: view.id, ships: next});
	}

	function moveBow(held: Ship, {row, column}: Location, by: {rows: number; columns: number}): void {
		rearrange(fleet.with(selected, movedTo(rules, held, {row: row + by.rows, column: column + by.columns})));
	}

	function point(cell: Location, isDrag: boolean): void {
		const touched = ship && includesLocation(cellsOf(ship), cell) ? selected : check(fleet, cell);
		const bow = isDrag || touched === undefined ? undefined : fleet[touched]?.bow;
		if (!isDrag) {
			grip.current = {rows: (bow ?? cell).row - cell.row, columns: (bow ?? cell).column - cell.column};
		}

		if (bow && touched !== undefined) {
			setSelected(touched);
		} else if (ship) {
			moveBow(ship, cell, grip.current);
		}
	}

	const onBack = useDuelExit(view);
	useKey((key) => {
		const step = stepOf(key);
		if (!ship) {
			return;
		}

		if (step) {
			moveBow(ship, ship.bow, step);
		} else if (key === 'r' || key === ' ') {
			rearrange(fleet.with(selected, rotated(rules, ship)));
		} else if (key === 's') {
			run(
				session
					.send({type: 'shuffle', game: view.id})
					.then((dealt) => status.showRefusal(dealt) || setArranged(dealt)),
			);
		} else if (key === 'tab' || key === 'back-tab') {
			setSelected((selected + (key === 'tab' ? 1 : fleet.length - 1)) % fleet.length);
		} else if (/^[1-9]$/.test(key) && Number(key) <= fleet.length) {
			setSelected(Number(key) - 1);
		} else if (key === 'enter' && !problem) {
			run(session.send({type: 'place', game: view.id, ships: fleet}));
		}
	});

	return (
		<Screen
			{...duelHeading(view)}
			keys={ship ? 'enter begin, r rotate, tab next, arrows move, s shuffle' : ''}
			page={page}
			banner={<TurnLine view={view} />}
			onBack={onBack}
		>
			<Box gap={1} alignItems="flex-start">
				<Board
					title="Your waters"
					board={rules}
					tiles={placingTiles(rules, fleet, ship)}
					scale={scale}
					focus={ship?.bow}
					onPoint={point}
				/>
				{side > 0 && (
					<Panel title="Your fleet" width={side}>
						{[...fleet.entries()].map(([index, each]) => (
							<ShipLine
								key={index}
								number={index + 1}
								ship={each}
								isSelected={each === ship}
								isMisplaced={isMisplaced(rules, fleet, each)}
							/>
						))}
						<Line />
						<Line tone="muted">Turns: {houseRuleNames[view.policy.duel?.house ?? 'standard']}</Line>
					</Panel>
				)}
			</Box>
			{side === 0 && ship && !problem && (
				<Span tone="muted">{ship.name}: arrows move it, r rotates it, Tab takes the next, s shuffles.</Span>
			)}
			{problem && <Span tone="bad">{problem}: move one before you begin.</Span>}
		</Screen>
	);
}
