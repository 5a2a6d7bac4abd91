import {type CellSet, cellSetOf, type Location} from '../location.ts';
import type {Rules} from '../rules/rules.ts';
import type {WeaponUse} from '../rules/weapons.ts';

/** A shot and its answer, holding only what the shooter is told. A sonar's `sounding` fires at no cell. */
export type Shot = {
	readonly location: Location;
	readonly result: 'miss' | 'hit' | 'sunk' | 'repeat' | 'sounding';
	/** Of a sounding: the ship cells in its reach that had not been hit. */
	readonly count?: number;
	/** On the first shot that a weapon gives. */
	readonly use?: WeaponUse;
	/** On each further shot of that weapon, which costs no missile. */
	readonly follows?: boolean;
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
	sounding: {isHit: false, isSinking: false},
};

export function isHit({result}: Shot): boolean {
	return meanings[result].isHit;
}

/** Whether the shooter was told that a ship sank. */
export function isSinking({result}: Shot): boolean {
	return meanings[result].isSinking;
}

/** In order. A sounding leaves its cell unfired. */
export function locationsFiredAt(shots: readonly Shot[]): Location[] {
	return shots.filter(({result}) => result !== 'sounding').map(({location}) => location);
}

export function cellsFiredAt(rules: Rules, shots: readonly Shot[]): CellSet {
	return cellSetOf(rules, locationsFiredAt(shots));
}

/** The score: one for each plain shot, and one for each use of a weapon. */
export function missileCount(shots: readonly Shot[]): number {
	return shots.reduce((sum, {follows}) => (follows ? sum : sum + 1), 0);
}

/** The shots, grouped by the missile that gave them. */
export function byMissile(shots: readonly Shot[]): [Shot, ...Shot[]][] {
	const missiles: [Shot, ...Shot[]][] = [];
	for (const shot of shots) {
		const last = missiles.at(-1);
		if (shot.follows && last) {
			last.push(shot);
		} else {
			missiles.push([shot]);
		}
	}

	return missiles;
}

/** The ships, by index, that share a ship's name. No answer tells them apart. */
export function namesakes({fleet}: Rules, ship: number): number[] {
	const name = fleet[ship]?.name.toLowerCase();
	return fleet.flatMap((kind, index) => (kind.name.toLowerCase() === name ? index : []));
}
