import {cellsOf} from '../fleet/fleet.ts';
import type {Placement} from '../fleet/placement.ts';
import {allLocations, cellIndex, includesLocation, isOnBoard, type Location, touches} from '../location.ts';
import type {Rules} from '../rules/rules.ts';
import {type Evidence, isHit, isSinking, type Shot} from './shot.ts';

/** One place where one ship may lie. */
type ShipPlacement = Placement & {
	readonly ship: number;
	readonly length: number;
	readonly cells: readonly number[];
};

/**
 * A search gives up after looking at this many placements, and takes the placement in question to be
 * possible.
 */
const mostLooks = 50_000;

/** Whether a shot shows that no ship still afloat lies on its cell. */
const rulesOutShipAfloat: Readonly<Record<Shot['result'], boolean>> = {
	miss: true,
	hit: false,
	sunk: true,
	repeat: false,
};

function placementsFrom(rules: Rules, ship: number, bows: readonly Location[]): ShipPlacement[] {
	const length = rules.fleet[ship]?.length ?? 1;
	return bows.flatMap((bow) =>
		(length === 1 ? (['across'] as const) : (['across', 'down'] as const)).flatMap((direction) => {
			const cells = cellsOf({bow, direction, length});
			return cells.every((cell) => isOnBoard(rules, cell))
				? [{ship, bow, direction, length, cells: cells.map((cell) => cellIndex(rules, cell))}]
				: [];
		}),
	);
}

function cellsHit(rules: Rules, shots: readonly Shot[]): Set<number> {
	return new Set(shots.filter(isHit).map(({location}) => cellIndex(rules, location)));
}

/** A ship sinks on the cell fired at, and on cells that were hit before. */
function sinkingPlacements({rules, shots}: Evidence, index: number): ShipPlacement[] {
	const {ship, location} = shots[index] ?? {};
	const earlier = shots.slice(0, index + 1).filter(isHit);
	const hits = cellsHit(rules, earlier);
	const bows = allLocations(rules).filter((cell) => hits.has(cellIndex(rules, cell)));
	return ship === undefined || !location
		? []
		: placementsFrom(rules, ship, bows).filter(
				({cells}) => cells.includes(cellIndex(rules, location)) && cells.every((cell) => hits.has(cell)),
			);
}

/**
 * What the search for a fitting layout works on. Ships afloat of one length are one kind, and share their
 * placements.
 */
type SearchSpace = {
	/** By the first ship of each kind: how many are of that kind. */
	readonly ships: readonly number[];
	readonly placements: readonly (readonly ShipPlacement[])[];
	readonly overHits: ReadonlyMap<number, readonly ShipPlacement[]>;
};

function searchSpaceOf(evidence: Evidence, sinkings: readonly number[]): SearchSpace {
	const {rules, shots} = evidence;
	const hits = cellsHit(rules, shots);
	const taken = new Set(
		shots.flatMap(({result, location}) => (rulesOutShipAfloat[result] ? cellIndex(rules, location) : [])),
	);
	const isAfloat = ({cells}: ShipPlacement): boolean =>
		!cells.some((cell) => taken.has(cell)) && !cells.every((cell) => hits.has(cell));
	const kinds = rules.fleet.map(({length}, ship) =>
		sinkings[ship] === -1
			? rules.fleet.findIndex((kind, other) => kind.length === length && sinkings[other] === -1)
			: ship,
	);
	const ships = kinds.map((_, ship) => kinds.filter((kind) => kind === ship).length);
	const placements = sinkings.map((index, ship) =>
		index === -1
			? placementsFrom(rules, ship, ships[ship] ? allLocations(rules) : []).filter(isAfloat)
			: sinkingPlacements(evidence, index),
	);
	const damaged = placements.flat().filter(({cells}) => cells.some((cell) => hits.has(cell)));
	return {
		ships,
		placements,
		overHits: new Map([...hits].map((hit) => [hit, damaged.filter(({cells}) => cells.includes(hit))])),
	};
}

/** Whether the other ships can lie around one placement so that every hit is covered. */
function canBeTrue({ships, placements, overHits}: SearchSpace, first: ShipPlacement): boolean {
	const left = [...ships];
	const covered = new Set<number>();
	let looks = 0;
	const openAmong = (choices: readonly ShipPlacement[]): ShipPlacement[] => {
		looks += choices.length;
		return choices.filter(({ship, cells}) => left[ship] !== 0 && !cells.some((cell) => covered.has(cell)));
	};

	/** The placements over the uncovered hit that has the fewest, or else those of a ship not yet placed. */
	function nextChoices(): ShipPlacement[] | undefined {
		let fewest: ShipPlacement[] | undefined;
		for (const [hit, over] of overHits) {
			const open = covered.has(hit) || (fewest && fewest.length < 2) ? undefined : openAmong(over);
			fewest = open && open.length < (fewest?.length ?? Infinity) ? open : fewest;
		}

		const unlaid = placements[left.findIndex(Boolean)];
		return fewest ?? (unlaid && openAmong(unlaid));
	}

	function lay({ship, cells}: ShipPlacement): boolean {
		(left[ship] as number)--;
		for (const cell of cells) {
			covered.add(cell);
		}

		const fits = looks > mostLooks || (nextChoices()?.some(lay) ?? true);
		(left[ship] as number)++;
		for (const cell of cells) {
			covered.delete(cell);
		}

		return fits;
	}

	return lay(first);
}

/** Where ships keep apart, a wreck is the whole line of hits through the shot that sank it. */
function lineOfHits({shots}: Evidence, last: Location): Location[] {
	const hits = shots.filter(isHit).map(({location}) => location);
	const line = [last];
	for (const cell of line) {
		line.push(...hits.filter((hit) => touches(hit, cell) && !includesLocation(line, hit)));
	}

	return line.sort((a, b) => a.row - b.row || a.column - b.column);
}

/** By ship: its cells from bow to stern, if it has sunk and the answers leave only one place for it. */
export function locateWrecks(evidence: Evidence): (readonly Location[] | undefined)[] {
	const {rules, shots} = evidence;
	const sinkings = rules.fleet.map((_, ship) =>
		shots.findIndex((shot) => isSinking(shot) && shot.ship === ship),
	);
	let space: SearchSpace | undefined;
	return sinkings.map((index) => {
		const shot = shots[index];
		if (!shot || shot.wreck || rules.apart) {
			return shot && (shot.wreck ?? lineOfHits(evidence, shot.location));
		}

		const fitting = sinkingPlacements(evidence, index);
		const [only, another] = fitting.filter((placement) => {
			if (fitting.length === 1) {
				return true;
			}

			space ??= searchSpaceOf(evidence, sinkings);
			return canBeTrue(space, placement);
		});
		return only && !another ? cellsOf(only) : undefined;
	});
}

/** Where ships are apart: the cells around the wrecks that have not been fired at, and now may not be. */
export function clearedWater(evidence: Evidence): Location[] {
	const {rules, shots} = evidence;
	if (!rules.apart || !rules.remembersShots) {
		return [];
	}

	const fired = new Set(shots.map(({location}) => cellIndex(rules, location)));
	const wrecked = shots
		.filter((shot) => isSinking(shot) || shot.charted === 'wreck')
		.flatMap(({wreck, location}) => wreck ?? lineOfHits(evidence, location));
	return allLocations(rules).filter(
		(cell, index) => !fired.has(index) && wrecked.some((part) => touches(part, cell)),
	);
}
