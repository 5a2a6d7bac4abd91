import {cellsOf, type Fleet, placementProblem, type Ship} from '../../../engine/fleet/fleet.ts';
import {cellIndex, isIsland, type Location, sameLocation, touches} from '../../../engine/location.ts';
import type {BoardSize, Rules} from '../../../engine/rules/rules.ts';
import {island, openWater, type Scene, type Tile} from '../../art/scene.ts';
import {clamp} from '../../keys/key.ts';

/** The ship with its bow as near to a cell as the board's edges allow. */
export function movedTo(board: BoardSize, ship: Ship, {row, column}: Location): Ship {
	const [height, width] = ship.direction === 'down' ? [ship.length, 1] : [1, ship.length];
	return {
		...ship,
		bow: {row: clamp(row, 0, board.rows - height), column: clamp(column, 0, board.columns - width)},
	};
}

/** A ship that is longer than the board the other way stays as it is. */
export function rotated(board: BoardSize, ship: Ship, bow = ship.bow): Ship {
	const direction = ship.direction === 'down' ? 'across' : 'down';
	return ship.length > (direction === 'down' ? board.rows : board.columns)
		? ship
		: movedTo(board, {...ship, direction}, bow);
}

/** The ship with its bow on a cell, turned if only then it fits there. */
export function putAt(board: BoardSize, ship: Ship, cell: Location): Ship {
	const [straight, turned] = [movedTo(board, ship, cell), rotated(board, ship, cell)];
	return !sameLocation(straight.bow, cell) && sameLocation(turned.bow, cell) ? turned : straight;
}

export function isMisplaced(rules: Rules, fleet: Fleet, ship: Ship): boolean {
	return (
		placementProblem(
			rules,
			ship,
			fleet.filter((other) => other !== ship),
		) !== undefined
	);
}

const clash: Tile = {symbol: 'X', tone: 'hit', shape: 'block', flanks: '!!'};

/** The selected ship is in capitals. A cell where ships overlap, run aground or touch against the rules is `!X!`. */
export function placingScene(rules: Rules, fleet: Fleet, selected: Ship | undefined): Scene {
	const tiles = new Array<Tile>(rules.rows * rules.columns).fill(openWater);
	for (const cell of rules.islands ?? []) {
		tiles[cellIndex(rules, cell)] = island;
	}

	const meets = rules.apart ? touches : sameLocation;
	for (const ship of fleet) {
		const others = fleet.filter((other) => other !== ship).flatMap(cellsOf);
		const tile: Tile =
			ship === selected
				? {symbol: ship.letter, tone: 'selected', shape: 'none'}
				: {symbol: ship.letter.toLowerCase(), tone: 'ship', shape: 'none'};
		for (const cell of cellsOf(ship)) {
			const isWrong = isIsland(rules, cell) || others.some((other) => meets(cell, other));
			tiles[cellIndex(rules, cell)] = isWrong ? clash : tile;
		}
	}

	const hulls = fleet.filter((ship) => ship !== selected).map((ship) => ({...ship, tone: 'ship' as const}));
	return {board: rules, tiles, hulls: selected ? [...hulls, {...selected, tone: 'selected'}] : hulls};
}
