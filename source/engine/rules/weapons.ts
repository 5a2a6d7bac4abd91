import type {Direction} from '../fleet/placement.ts';
import {type BoardSize, isOnBoard, type Location} from '../location.ts';

export const weaponNames = ['sonar', 'strike', 'torpedo'] as const;
export type WeaponName = (typeof weaponNames)[number];

/** How many times each weapon may be used. */
export type Stock = {readonly [Name in WeaponName]?: number};

/** A weapon and where it is aimed. One that runs along a line takes the row (`across`) or the column of its cell. */
export type WeaponUse = {
	readonly weapon: WeaponName;
	readonly cell: Location;
	readonly direction?: Direction;
};

type Carrier = {readonly name: string; readonly length: number};

type Weapon = {
	/** Steps from the cell aimed at, in the order of firing, or a whole line from its left or top end. */
	readonly reach: readonly (readonly [down: number, right: number])[] | 'line';
	/** It counts the ship cells not yet hit, fires at every cell, or fires until it hits. */
	readonly answer: 'count' | 'every' | 'first';
	/** In a duel the weapon is lost with this ship. */
	readonly ship: Carrier;
	/** Fits after the weapon's name. */
	readonly does: string;
};

const square = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right] as const));

export const weapons: Readonly<Record<WeaponName, Weapon>> = {
	sonar: {
		reach: square,
		answer: 'count',
		ship: {name: 'Submarine', length: 3},
		does: 'counts the ship cells not yet hit in a 3x3 square',
	},
	strike: {
		reach: square.filter(([down, right]) => down === 0 || right === 0),
		answer: 'every',
		ship: {name: 'Aircraft Carrier', length: 5},
		does: 'fires at a cross of five cells',
	},
	torpedo: {
		reach: 'line',
		answer: 'first',
		ship: {name: 'Destroyer', length: 2},
		does: 'runs along a row or a column until it hits a ship or an island',
	},
};

export function isWeaponName(text: string): text is WeaponName {
	return Object.hasOwn(weapons, text);
}

export function runsAlongLine(weapon: WeaponName): boolean {
	return weapons[weapon].reach === 'line';
}

/** The weapons that the rules give, in the table's order. */
export function weaponsOf(rules: {readonly weapons?: Stock}): WeaponName[] {
	return weaponNames.filter((weapon) => rules.weapons?.[weapon]);
}

/** The cells that a use covers, in the order of firing, whatever lies on them. */
export function areaOf(board: BoardSize, {weapon, cell, direction}: WeaponUse): Location[] {
	const {reach} = weapons[weapon];
	if (reach !== 'line') {
		return reach
			.map(([down, right]) => ({row: cell.row + down, column: cell.column + right}))
			.filter((reached) => isOnBoard(board, reached));
	}

	return direction === 'down'
		? Array.from({length: board.rows}, (_, row) => ({row, column: cell.column}))
		: Array.from({length: board.columns}, (_, column) => ({row: cell.row, column}));
}

/** The ships, by index, that carry a weapon: those with the name that it needs, or else with that ship's length. */
export function carriersOf({fleet}: {readonly fleet: readonly Carrier[]}, weapon: WeaponName): number[] {
	const {name, length} = weapons[weapon].ship;
	const named = fleet.flatMap((kind, ship) => (kind.name.toLowerCase() === name.toLowerCase() ? ship : []));
	return named.length > 0 ? named : fleet.flatMap((kind, ship) => (kind.length === length ? ship : []));
}
