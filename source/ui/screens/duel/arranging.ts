import {cellsOf, type Fleet, placementProblem, type Ship} from '../../../engine/fleet.ts';
import {cellIndex, type Location} from '../../../engine/location.ts';
import type {BoardSize, Rules} from '../../../engine/rules.ts';
import type {Tile} from '../../board/tiles.ts';
import {clamp} from '../../keyboard.ts';

/** The ship with its bow as near to a cell as the board's edges allow. */
export function movedTo(board: BoardSize, ship: Ship, {row, column}: Location): Ship {
	const [height, width] = ship.direction === 'down' ? [ship.length, 1] : [1, ship.length];
	return {
		...ship,
		bow: {row: clamp(row, 0, board.rows - height), column: clamp(column, 0, board.columns - width)},
	};
}

export function rotated(board: BoardSize, ship: Ship): Ship {
	return movedTo(board, {...ship, direction: ship.direction === 'down' ? 'across' : 'down'}, ship.bow);
}

export function isMisplaced(board: Rules, fleet: Fleet, ship: Ship): boolean {
	const others = fleet.filter((other) => other !== ship);
	return placementProblem(board, ship, others) !== undefined;
}

/** The selected ship is in capitals and brackets, and a cell that two ships share is `!X!`. */
export function placingTiles(board: BoardSize, fleet: Fleet, selected: Ship | undefined): Tile[] {
	const tiles = new Array<Tile>(board.rows * board.columns).fill({symbol: '·', tone: 'water'});
	for (const ship of fleet) {
		const tile: Tile =
			ship === selected
				? {symbol: ship.letter, tone: 'cursor', brackets: '[]'}
				: {symbol: ship.letter.toLowerCase(), tone: 'ship'};
		for (const index of cellsOf(ship).map((cell) => cellIndex(board, cell))) {
			tiles[index] = tiles[index]?.tone === 'water' ? tile : {symbol: 'X', tone: 'hit', brackets: '!!'};
		}
	}

	return tiles;
}
