import {cellsOf, meet, type Placement} from './fleet.ts';
import {allLocations, cellIndex, includesLocation, isOnBoard, type Location, touches} from './location.ts';
import type {Rules} from './rules.ts';
import {type Evidence, isHit, type Shot} from './shot.ts';

/** One place where one ship may lie. */
type Berth = Placement & {readonly ship: number; readonly length: number; readonly cells: readonly number[]};

/** A search that has tried this many berths gives the place the benefit of the doubt. */
const mostTries = 2000;

function berthsFrom(rules: Rules, ship: number, bows: readonly Location[]): Berth[] {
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
function sinkingBerths({rules, shots}: Evidence, index: number): Berth[] {
	const {ship, location} = shots[index] ?? {};
	const earlier = shots.slice(0, index + 1).filter(isHit);
	const hits = cellsHit(rules, earlier);
	const bows = allLocations(rules).filter((cell) => hits.has(cellIndex(rules, cell)));
	return ship === undefined || !location
		? []
		: berthsFrom(rules, ship, bows).filter(
				({cells}) => cells.includes(cellIndex(rules, location)) && cells.every((cell) => hits.has(cell)),
			);
}

/** Whether the other ships can lie around one berth so that every hit is covered. */
function canBeTrue(
	rules: Rules,
	choices: readonly Berth[][],
	hits: readonly number[],
	first: Berth,
): boolean {
	let tries = 0;
	const extend = (laid: readonly Berth[]): boolean => {
		const left = choices.filter((_, ship) => !laid.some((berth) => berth.ship === ship));
		const bare = hits.find((hit) => !laid.some(({cells}) => cells.includes(hit)));
		const next = bare === undefined ? left[0] : left.flat().filter(({cells}) => cells.includes(bare));
		const isClear = (berth: Berth): boolean => !laid.some((other) => meet(berth, other, rules.apart ? 1 : 0));
		return !next || next.some((berth) => isClear(berth) && (++tries > mostTries || extend([...laid, berth])));
	};

	return extend([first]);
}

/** Where ships are apart, a wreck is the whole line of hits through its last. */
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
		shots.findIndex((shot) => shot.result === 'sunk' && shot.ship === ship),
	);
	let choices: Berth[][] | undefined;
	const allChoices = (): Berth[][] => {
		const hits = cellsHit(rules, shots);
		const misses = new Set(
			shots.flatMap((shot) => (shot.result === 'miss' ? cellIndex(rules, shot.location) : [])),
		);
		const isAfloat = ({cells}: Berth): boolean =>
			!cells.some((cell) => misses.has(cell)) && !cells.every((cell) => hits.has(cell));
		return sinkings.map((index, ship) =>
			index === -1
				? berthsFrom(rules, ship, allLocations(rules)).filter(isAfloat)
				: sinkingBerths(evidence, index),
		);
	};

	return sinkings.map((index) => {
		const shot = shots[index];
		if (!shot || shot.wreck || rules.apart) {
			return shot && (shot.wreck ?? lineOfHits(evidence, shot.location));
		}

		const fitting = sinkingBerths(evidence, index);
		const [only, another] = fitting.filter((berth) => {
			if (fitting.length === 1) {
				return true;
			}

			choices ??= allChoices();
			return canBeTrue(rules, choices, [...cellsHit(rules, shots)], berth);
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
		.filter(({result, charted}) => result === 'sunk' || charted === 'wreck')
		.flatMap(({wreck, location}) => wreck ?? lineOfHits(evidence, location));
	return allLocations(rules).filter(
		(cell, index) => !fired.has(index) && wrecked.some((part) => touches(part, cell)),
	);
}
