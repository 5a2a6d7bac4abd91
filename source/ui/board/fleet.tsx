import {memo, type ReactElement} from 'react';
import type {WatersView} from '../../engine/view.ts';
import {fitText} from '../../terminal/text-width.ts';
import {Panel} from '../components/panel.tsx';
import {type Piece, PieceRows, Pieces} from '../components/pieces.tsx';

function hull(length: number, isSunk: boolean): Piece {
	return {text: (isSunk ? '×' : '■').repeat(length), tone: isSunk ? 'bad' : 'good'};
}

/** Afloat or sunk, and nothing between: damage would give away which ship a hit struck. */
export const FleetPanel = memo(function FleetPanel({
	waters,
	width,
}: {
	waters: WatersView;
	width: number;
}): ReactElement {
	const {fleet} = waters.rules;
	const longest = Math.max(...fleet.map(({length}) => length));
	const rows = fleet.map(({letter, name, length}, ship): Piece[] => {
		const isSunk = waters.sunk[ship] === true;
		return [
			{text: `${letter}  `, tone: 'muted'},
			{text: fitText(name, width - longest - 14), tone: isSunk ? 'muted' : 'plain'},
			hull(length, isSunk),
			{text: ' '.repeat(longest - length + 1) + (isSunk ? 'sunk' : 'afloat'), tone: isSunk ? 'bad' : 'muted'},
		];
	});
	return (
		<Panel title="Fleet" width={width}>
			<PieceRows rows={rows} />
		</Panel>
	);
});

/** The same in one row. */
export function FleetLine({waters}: {waters: WatersView}): ReactElement {
	const pieces = waters.rules.fleet.flatMap(({letter, length}, ship): Piece[] => [
		{text: `${ship === 0 ? '' : ' '}${letter} `, tone: waters.sunk[ship] ? 'muted' : 'plain'},
		hull(length, waters.sunk[ship] === true),
	]);
	return <Pieces pieces={pieces} />;
}
