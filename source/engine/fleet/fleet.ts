import {isOnBoard, type Location, locationAt} from '../location.ts';
import {QuickRandom} from '../random/quick-random.ts';
import type {Random} from '../random/random.ts';
import type {BoardSize, Rules, ShipKind} from '../rules/rules.ts';
import {finish, type Task} from '../task.ts';
import {type Placement, placementAt} from './placement.ts';
import {drawLayout, placementTablesOf} from './placement-table.ts';

export type Ship = ShipKind & Placement & {readonly sunk: boolean};

/** Ships in the order that the rules list them. */
export type Fleet = readonly Ship[];

const smallFleetShips = 5;
const smallFleetTries = 2000;
const batchTries = 20_000;
/** A fleet that takes more tries than this on average is too crowded to deal. */
export const mostMeanTries = 5_000_000;
const mostTries = 40 * mostMeanTries;

function cellAlong({bow, direction}: Placement, step: number): Location {
	return direction === 'across'
		? {row: bow.row, column: bow.column + step}
		: {row: bow.row + step, column: bow.column};
}

export function cellsOf(ship: Placement & {readonly length: number}): Location[] {
	// Every hit of every stored game comes here, and `Array.from` is several times slower.
	const cells: Location[] = [];
	for (let step = 0; step < ship.length; step++) {
		cells.push(cellAlong(ship, step));
	}

	return cells;
}

type PlacedLength = Placement & {readonly length: number};

/** Whether two ships share a cell or, with a margin of 1, so much as touch. */
export function meet(a: PlacedLength, b: PlacedLength, margin: number): boolean {
	const reaches = (ship: PlacedLength, {row, column}: Location): boolean => {
		const stern = cellAlong(ship, ship.length - 1);
		return stern.row + margin >= row && stern.column + margin >= column;
	};

	return reaches(a, b.bow) && reaches(b, a.bow);
}

/** Any cell of the board, each equally likely. */
export function pick(board: BoardSize, random: Random): Location {
	return locationAt(board, random(board.rows * board.columns));
}

/** The index of the ship that lies on a cell, if one does. */
export function check(fleet: Fleet, location: Location): number | undefined {
	const cell: PlacedLength = {bow: location, direction: 'across', length: 1};
	const index = fleet.findIndex((ship) => meet(ship, cell, 0));
	return index === -1 ? undefined : index;
}

export function sink(ship: Ship): Ship {
	return {...ship, sunk: true};
}

/** Whether any ship is still afloat. */
export function operational(fleet: Fleet): boolean {
	return fleet.some((ship) => !ship.sunk);
}

/** Why a ship may not lie beside the others, as a sentence; nothing if it may. */
export function placementProblem(rules: Rules, ship: Ship, others: Fleet): string | undefined {
	if (!isOnBoard(rules, ship.bow) || !isOnBoard(rules, cellAlong(ship, ship.length - 1))) {
		return `${ship.name} leaves the board`;
	}

	if (rules.islands?.some((bow) => meet(ship, {bow, direction: 'across', length: 1}, 0))) {
		return `${ship.name} runs onto an island`;
	}

	const crossed = others.find((other) => meet(ship, other, 0));
	if (crossed) {
		return `${ship.name} overlaps ${crossed.name}`;
	}

	const touched = rules.apart ? others.find((other) => meet(ship, other, 1)) : undefined;
	return touched && `${ship.name} touches ${touched.name}`;
}

export function layoutProblem(rules: Rules, fleet: Fleet): string | undefined {
	if (fleet.length !== rules.fleet.length) {
		return `The fleet needs ${rules.fleet.length} ships`;
	}

	for (const [index, ship] of fleet.entries()) {
		const problem = placementProblem(rules, ship, fleet.slice(0, index));
		if (problem) {
			return problem;
		}
	}

	return undefined;
}

/** The rules' ships on the given placements, unchecked: see `layoutProblem`. */
export function arrange(rules: Rules, placements: readonly Placement[]): Fleet {
	return rules.fleet.flatMap(({name, letter, length}, index) => {
		const placement = placements[index];
		// A spread here makes dealing nine times slower on Node 20.
		return placement
			? [{name, letter, length, bow: placement.bow, direction: placement.direction, sunk: false}]
			: [];
	});
}

/** Seeds are promised to give the same fleets in every release, so these draws may not change. */
function drawSmallFleet(rules: Rules, random: Random): Fleet | undefined {
	for (let tries = 0; tries < smallFleetTries; tries++) {
		const fleet = arrange(
			rules,
			rules.fleet.map(() => ({bow: pick(rules, random), direction: random(2) === 0 ? 'across' : 'down'})),
		);
		if (!layoutProblem(rules, fleet)) {
			return fleet;
		}
	}

	return undefined;
}

/**
 * Deals a legal layout, each equally likely, or nothing once its tries run out. Between batches of tries it
 * yields the share used. After a clash every ship is drawn again, since redrawing only one would favour
 * some layouts.
 */
export function* dealing(rules: Rules, random: Random): Task<Fleet | undefined> {
	const small = !rules.apart && rules.fleet.length <= smallFleetShips && drawSmallFleet(rules, random);
	if (small) {
		return small;
	}

	const tables = placementTablesOf(rules);
	const quick = new QuickRandom(random);
	for (let tries = 0; tries < mostTries; tries += batchTries) {
		const placements = drawLayout(tables, quick, batchTries);
		if (placements) {
			return arrange(
				rules,
				placements.map((placement) => placementAt(rules, placement)),
			);
		}

		yield tries / mostTries;
	}

	return undefined;
}

/** Deals without a pause, for rules that are known to deal. The solver's `deal` job takes any rules. */
export function deploy(rules: Rules, random: Random): Fleet {
	const fleet = finish(dealing(rules, random));
	if (!fleet) {
		throw new Error(`The ${rules.key} fleet cannot be dealt`);
	}

	return fleet;
}
