import {type CellSet, cellSetOf, type Location} from '../location.ts';
import type {Rules} from '../rules/rules.ts';

/** A shot and its answer, holding only what the shooter is told. */
export type Shot = {
	readonly location: Location;
	readonly result: 'miss' | 'hit' | 'sunk' | 'repeat';
	/** On a sinking, the ship's index in the rules' fleet. */
	readonly ship?: number;
	/** On a sinking, the ship's cells, where the rules show them. */
	readonly wreck?: readonly Location[];
	/** Aimed before the previous shot was answered, as in a salvo. */
	readonly blind?: boolean;
	/**
	 * For a typed-in answer that names no single ship: the ships, by index, of which one was hit or sunk
	 * here.
	 */
	readonly among?: readonly number[];
	/**
	 * Set for a shot read from an imported grid, which keeps no order. `wreck` is a cell of a ship that has
	 * sunk.
	 */
	readonly charted?: 'mark' | 'wreck';
};

/** All that a shooter knows of the enemy's waters, and all that the solver is given. */
export type Evidence = {
	readonly rules: Rules;
	/** In order, with any from a grid first. */
	readonly shots: readonly Shot[];
	/** For each ship said to lie wholly on a grid's hits: the ships of one length, by index, that it may be. */
	readonly sunkOnGrid?: readonly (readonly number[])[];
};

const meanings: Readonly<Record<Shot['result'], {isHit: boolean; isSinking: boolean}>> = {
	miss: {isHit: false, isSinking: false},
	hit: {isHit: true, isSinking: false},
	sunk: {isHit: true, isSinking: true},
	repeat: {isHit: false, isSinking: false},
};

export function isHit({result}: Shot): boolean {
	return meanings[result].isHit;
}

/** Whether the shooter was told that a ship sank. */
export function isSinking({result}: Shot): boolean {
	return meanings[result].isSinking;
}

export function cellsFiredAt(rules: Rules, shots: readonly Shot[]): CellSet {
	return cellSetOf(
		rules,
		shots.map(({location}) => location),
	);
}

/** The ships, by index, that share a ship's name. No answer tells them apart. */
export function namesakes({fleet}: Rules, ship: number): number[] {
	const name = fleet[ship]?.name.toLowerCase();
	return fleet.flatMap((kind, index) => (kind.name.toLowerCase() === name ? index : []));
}
