import {placementCells} from '../../engine/fleet/placement.ts';
import {openReach} from '../../engine/game/weapon-use.ts';
import {allLocations, cellIndex} from '../../engine/location.ts';
import {runsAlongLine, type WeaponName, type WeaponUse, weapons} from '../../engine/rules/weapons.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {type Position, unfired} from '../position/position.ts';
import {shortShipBias} from './search-forecast.ts';

/** A use, with the new cells that it could reach, in the order of firing. */
export type Option = {readonly use: WeaponUse; readonly cells: readonly number[]};

export function optionOf({rules, marks}: Position, use: WeaponUse): Option {
	const reach = openReach(rules, use, (cell) => marks[cell] !== unfired);
	return {use, cells: reach.map((cell) => cellIndex(rules, cell))};
}

/** Every way to use a weapon that would not be refused. */
export function optionsOf(position: Position, weapon: WeaponName): Option[] {
	const cells = allLocations(position.rules);
	const uses: WeaponUse[] = runsAlongLine(weapon)
		? [
				...cells
					.filter(({column}) => column === 0)
					.map((cell) => ({weapon, cell, direction: 'across' as const})),
				...cells.filter(({row}) => row === 0).map((cell) => ({weapon, cell, direction: 'down' as const})),
			]
		: cells.map((cell) => ({weapon, cell}));
	return uses.map((use) => optionOf(position, use)).filter((option) => option.cells.length > 0);
}

/** What uses of weapons can be expected to do in one position. */
export class WeaponWorth {
	readonly #chances: readonly number[];
	/** By cell: the placements of unharmed ships over it, each with its chance, and with short ships counting most. */
	readonly #hidingPlacesAt: readonly {readonly weight: number}[][];
	readonly #bestShot: number;

	constructor({rules, marks}: Position, {layouts, counts, ships}: LayoutCounts) {
		this.#chances = counts.map((count) => count / (layouts || 1));
		this.#hidingPlacesAt = marks.map(() => []);
		for (const {length, placements, tally} of ships) {
			for (const placement of placements) {
				const cells = placementCells(rules, placement, length);
				const place = {weight: ((tally[placement] as number) / layouts) * length ** -shortShipBias};
				for (const cell of cells.every((own) => marks[own] === unfired) ? cells : []) {
					this.#hidingPlacesAt[cell]?.push(place);
				}
			}
		}

		this.#bestShot = Math.max(...this.#hidingPlacesAt.map(totalWeight));
	}

	/** The ship cells that a use is expected to hit or, for a sonar, to count. */
	shipCells(option: Option): number {
		return this.#sumAlong(option, (cell) => this.#chances[cell] as number);
	}

	/** How much of the search for the unharmed ships a use does, as a multiple of what the best single shot does. */
	search(option: Option): number {
		const crossed = new Set<object>();
		const done = this.#sumAlong(option, (cell) => {
			const fresh = this.#hidingPlacesAt[cell]?.filter((place) => !crossed.has(place)) ?? [];
			for (const place of fresh) {
				crossed.add(place);
			}

			return totalWeight(fresh);
		});
		return done / (this.#bestShot || 1);
	}

	/** A weapon that stops at a hit is taken to pass each cell with that cell's chance of being water. */
	#sumAlong({use, cells}: Option, worthAt: (cell: number) => number): number {
		const stops = weapons[use.weapon].answer === 'first';
		let [total, arrives] = [0, 1];
		for (const cell of cells) {
			total += arrives * worthAt(cell);
			arrives *= stops ? 1 - (this.#chances[cell] as number) : 1;
		}

		return total;
	}
}

function totalWeight(places: readonly {readonly weight: number}[]): number {
	return places.reduce((sum, {weight}) => sum + weight, 0);
}
