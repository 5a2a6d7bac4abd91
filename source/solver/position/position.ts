import {type PlacementId, placementCells, placementsWithin} from '../../engine/fleet/placement.ts';
import type {Quota} from '../../engine/fleet/quotas.ts';
import {type Evidence, isHit, isSinking, namesakes, type Shot} from '../../engine/game/shot.ts';
import {soundingsOf} from '../../engine/game/weapon-use.ts';
import {clearedWater} from '../../engine/game/wrecks.ts';
import {
	type CellSet,
	cellIndex,
	cellSetOf,
	isIsland,
	isOnBoard,
	type Location,
	locationAt,
} from '../../engine/location.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {placementsThrough} from './placements.ts';

export const unfired = 0;
/** A miss, an island, or water that the rules clear round a wreck. */
export const missed = 1;
export const struck = 2;
type Mark = typeof unfired | typeof missed | typeof struck;

/** A repeat tells nothing new, and so leaves no mark. */
const shotMarks: Readonly<Record<Shot['result'], Mark | undefined>> = {
	miss: missed,
	hit: struck,
	sunk: struck,
	repeat: undefined,
	sounding: undefined,
};

/**
 * What the shots so far have shown. Their order matters only for where each sunk ship may lie, so it is not
 * kept.
 */
export type Position = {
	readonly rules: Rules;
	readonly marks: readonly Mark[];
	/** For each ship that is known to have sunk, the placements that it may have had. */
	readonly wrecks: readonly (readonly PlacementId[] | undefined)[];
	/** For each ship, the placements that it may have had if a sinking without a name was its own. */
	readonly namelessWrecks: readonly (readonly PlacementId[])[];
	/** For each ship, the hits that it cannot lie on while afloat. */
	readonly forbiddenHits: readonly (readonly number[])[];
	/**
	 * A sinking whose name fits several ships is given to the first of them. Counts are multiplied by this
	 * number to make up for the other choices.
	 */
	readonly orderings: number;
	/** What the sonars still tell. */
	readonly quotas: readonly Quota[];
	/** False when the shots contradict each other outright. True does not promise that a layout fits. */
	readonly isConsistent: boolean;
};

/** A position while its shots are still being read. */
type Draft = {
	readonly rules: Rules;
	readonly marks: Mark[];
	readonly wrecks: (PlacementId[] | undefined)[];
	readonly namelessWrecks: PlacementId[][];
	/** The hits that belong to some ship that has sunk, with nothing to say which. */
	readonly nameless: Set<number>;
	orderings: number;
};

function emptyDraft(rules: Rules): Draft {
	return {
		rules,
		marks: new Array<Mark>(rules.rows * rules.columns).fill(unfired),
		wrecks: rules.fleet.map(() => undefined),
		namelessWrecks: rules.fleet.map(() => []),
		nameless: new Set(),
		orderings: 1,
	};
}

/** A ship sinks on cells that have been hit by then, which is why the order of shots matters. */
function wreckPlacements(draft: Draft, {wreck, location}: Shot, ship: number): PlacementId[] {
	const {rules} = draft;
	const length = rules.fleet[ship]?.length ?? 0;
	return placementsThrough(rules, cellIndex(rules, location), length).filter((placement) => {
		const cells = placementCells(rules, placement, length);
		return areFreeHits(draft, cells) && (!wreck || isSameShip(rules, cells, wreck));
	});
}

function areFreeHits({rules, marks, nameless}: Draft, cells: readonly number[]): boolean {
	for (let index = 0; index < cells.length; index++) {
		const cell = cells[index] as number;
		if (
			marks[cell] !== struck ||
			nameless.has(cell) ||
			(rules.islands && isIsland(rules, locationAt(rules, cell)))
		) {
			return false;
		}
	}

	return true;
}

function isSameShip(rules: Rules, cells: readonly number[], wreck: readonly Location[]): boolean {
	const given = wreck.map((cell) => (isOnBoard(rules, cell) ? cellIndex(rules, cell) : -1));
	return given.length === cells.length && cells.every((cell) => given.includes(cell));
}

function recordSinking(draft: Draft, shot: Shot): boolean {
	if (shot.among) {
		for (const ship of shot.among) {
			draft.namelessWrecks[ship]?.push(...wreckPlacements(draft, shot, ship));
		}

		draft.nameless.add(cellIndex(draft.rules, shot.location));
		return true;
	}

	const afloat = namesakes(draft.rules, shot.ship ?? -1).filter((ship) => !draft.wrecks[ship]);
	const [ship] = afloat;
	if (ship !== undefined) {
		draft.wrecks[ship] = wreckPlacements(draft, shot, ship);
		draft.orderings *= afloat.length;
	}

	return ship !== undefined;
}

/** Adds a shot to the draft. Returns false if it contradicts the earlier shots. */
function record(draft: Draft, shot: Shot): boolean {
	const {rules, marks} = draft;
	if (!isOnBoard(rules, shot.location)) {
		return false;
	}

	const cell = cellIndex(rules, shot.location);
	const before = marks[cell];
	const mark = shotMarks[shot.result] ?? unfired;
	marks[cell] = mark;
	if (shot.charted === 'wreck') {
		draft.nameless.add(cell);
	}

	if (!isSinking(shot) || (shot.ship === undefined && rules.sinking === 'silent')) {
		return before === unfired || before === mark;
	}

	return before === unfired && recordSinking(draft, shot);
}

/**
 * Records the ships that an imported grid gives as sunk. Returns false if the fleet has too few such ships.
 */
function recordGridWrecks(draft: Draft, sunk: readonly (readonly number[])[]): boolean {
	const {rules, marks, wrecks, nameless} = draft;
	let choices = new Set([0]);
	for (const ships of sunk.toSorted((a, b) => a.length - b.length)) {
		const ship = ships.find((other) => !wrecks[other]) ?? -1;
		const kind = rules.fleet[ship];
		if (!kind) {
			return false;
		}

		wrecks[ship] = placementsWithin(rules, kind.length, (cell) => marks[cell] === struck);
		choices = new Set(
			[...choices].flatMap((set) => ships.flatMap((one) => (set & (1 << one) ? [] : set | (1 << one)))),
		);
	}

	draft.orderings *= choices.size;
	for (const [ship, {length}] of rules.fleet.entries()) {
		// If the input says how many ships of a kind have sunk, no more of that kind have.
		if (nameless.size > 0 && !sunk.some((ships) => ships.includes(ship))) {
			draft.namelessWrecks[ship] = placementsWithin(rules, length, (cell) => nameless.has(cell));
		}
	}

	return true;
}

function quotasOf(evidence: Evidence, marks: readonly Mark[]): Quota[] {
	return soundingsOf(evidence)
		.map(({area, left}) => ({
			cells: new Set([...cellSetOf(evidence.rules, area)].filter((cell) => marks[cell] === unfired)),
			left,
		}))
		.filter(({cells, left}) => cells.size > 0 || left !== 0);
}

/** The quotas that still want ship cells. `fittingPlacements` sees to the others. */
export function openQuotas({quotas}: Position): Quota[] {
	return quotas.filter(({left}) => left > 0);
}

/** Returns false if the shots contradict each other. What an imported grid shows comes before any shot. */
function recordAll(draft: Draft, shots: readonly Shot[], {sunkOnGrid = []}: Evidence): boolean {
	const recordEach = (some: readonly Shot[]): boolean =>
		!some.map((shot) => record(draft, shot)).includes(false);
	return ![
		recordEach(shots.filter(({charted}) => charted)),
		recordGridWrecks(draft, sunkOnGrid),
		recordEach(shots.filter(({charted}) => !charted)),
		!shots.some((shot) => isHit(shot) && isIsland(draft.rules, shot.location)),
	].includes(false);
}

function markMissed({marks}: Draft, cells: CellSet): void {
	cells.forEach((cell) => {
		marks[cell] = missed;
	});
}

/** A sinking that names several ships as possible tells the others that its cell is not theirs. */
function limitToOwnHits(
	{rules, wrecks, namelessWrecks}: Draft,
	forbiddenHits: number[][],
	sinking: Shot,
): void {
	const cell = cellIndex(rules, sinking.location);
	rules.fleet.forEach(({length}, ship) => {
		if (!sinking.among?.includes(ship)) {
			const isClear = (placement: PlacementId): boolean =>
				!placementCells(rules, placement, length).includes(cell);
			wrecks[ship] = wrecks[ship]?.filter(isClear);
			namelessWrecks[ship] = namelessWrecks[ship]?.filter(isClear) ?? [];
			forbiddenHits[ship]?.push(cell);
		}
	});
}

export function readPosition(evidence: Evidence): Position {
	const {rules} = evidence;
	const shots = evidence.shots.filter(({result}) => shotMarks[result] !== undefined);
	const draft = emptyDraft(rules);
	const isConsistent = recordAll(draft, shots, evidence);
	markMissed(draft, clearedWater(evidence));
	markMissed(draft, cellSetOf(rules, rules.islands ?? []));
	const forbiddenHits = rules.fleet.map(() => Array.from(draft.nameless));
	shots
		.filter(({among}) => among)
		.forEach((sinking) => {
			limitToOwnHits(draft, forbiddenHits, sinking);
		});
	const quotas = quotasOf(evidence, draft.marks);
	return {
		rules,
		marks: draft.marks,
		wrecks: draft.wrecks,
		namelessWrecks: draft.namelessWrecks,
		forbiddenHits,
		orderings: draft.orderings,
		quotas,
		isConsistent: isConsistent && quotas.every(({cells, left}) => left >= 0 && left <= cells.size),
	};
}

export function cellsMarked({marks}: Position, mark: Mark): number[] {
	const cells: number[] = [];
	for (let cell = 0; cell < marks.length; cell++) {
		if (marks[cell] === mark) {
			cells.push(cell);
		}
	}

	return cells;
}

/** A cache key. Two positions share one only if the solver gives the same answers for both. */
export function positionKey(position: Position): string {
	const {rules, marks, wrecks, namelessWrecks, forbiddenHits, orderings, isConsistent} = position;
	const ships = rules.fleet.map(
		({length}, ship) =>
			`${length}:${wrecks[ship] ?? `afloat/${namelessWrecks[ship]}/${forbiddenHits[ship]}`}`,
	);
	const quotas = position.quotas.map(({cells, left}) => `${[...cells]}=${left}`);
	const {columns, apart, sinking} = rules;
	return [
		isConsistent,
		orderings,
		columns,
		apart,
		sinking,
		...ships,
		...quotas,
		String.fromCharCode(...marks),
	].join(' ');
}
