import {check, operational} from '../fleet/fleet.ts';
import {type CellSet, cellIndex, cellSetOf, isIsland, isOnBoard, type Location} from '../location.ts';
import {offBoard, printLocation, printUse} from '../notation/notation.ts';
import {type Refusal, refuse} from '../refusal.ts';
import type {Rules} from '../rules/rules.ts';
import {
	areaOf,
	carriersOf,
	runsAlongLine,
	type WeaponName,
	type WeaponUse,
	weapons,
	weaponsOf,
} from '../rules/weapons.ts';
import {cellsFiredAt, type Evidence, isHit, locationsFiredAt, type Shot} from './shot.ts';
import {fire, type Waters} from './waters.ts';
import {clearedWater} from './wrecks.ts';

/** One of a side's weapons. `isLost`: its ship has sunk, so the uses that are left cannot be made. */
export type WeaponStatus = {readonly weapon: WeaponName; readonly left: number; readonly isLost: boolean};

/** What a sonar told, and how many of those ship cells have still not been hit. */
export type Sounding = {
	readonly cell: Location;
	readonly area: readonly Location[];
	readonly told: number;
	readonly left: number;
};

/** `ownSunk` says, by ship, which of the shooter's own have sunk. It is left out where no weapon can be lost. */
export function weaponStatuses({rules, shots}: Evidence, ownSunk?: readonly boolean[]): WeaponStatus[] {
	return weaponsOf(rules).map((weapon) => ({
		weapon,
		left: (rules.weapons?.[weapon] ?? 0) - shots.filter(({use}) => use?.weapon === weapon).length,
		isLost: ownSunk !== undefined && carriersOf(rules, weapon).every((ship) => ownSunk[ship]),
	}));
}

export function isUsable({left, isLost}: WeaponStatus): boolean {
	return left > 0 && !isLost;
}

export function usableWeapons(statuses: readonly WeaponStatus[]): WeaponName[] {
	return statuses.filter(isUsable).map(({weapon}) => weapon);
}

export function soundingsOf({rules, shots}: Evidence): Sounding[] {
	return shots.flatMap(({use, count: told}, index) => {
		if (!use || told === undefined) {
			return [];
		}

		const area = areaOf(rules, use);
		const hitBefore = cellsFiredAt(rules, shots.slice(0, index).filter(isHit));
		const hitByNow = cellsFiredAt(rules, shots.filter(isHit));
		const found = [...cellSetOf(rules, area)].filter((cell) => hitByNow.has(cell) && !hitBefore.has(cell));
		return {cell: use.cell, area, told, left: told - found.length};
	});
}

/** The cells with nothing left to tell: those fired at, the islands, and the water cleared round wrecks. */
export function closedCells(evidence: Evidence): CellSet {
	const {rules, shots} = evidence;
	return new Set([
		...cellsFiredAt(rules, shots),
		...cellSetOf(rules, rules.islands ?? []),
		...clearedWater(evidence),
	]);
}

/** The cells of a use that are not closed, in the order of firing. A line ends before its first island. */
export function openReach(rules: Rules, use: WeaponUse, isClosed: (cell: number) => boolean): Location[] {
	const area = areaOf(rules, use);
	const island = runsAlongLine(use.weapon) ? area.findIndex((cell) => isIsland(rules, cell)) : -1;
	return (island === -1 ? area : area.slice(0, island)).filter((cell) => !isClosed(cellIndex(rules, cell)));
}

/** The new cells that a use could reach, as far as the shooter can tell. */
export function reachOf(evidence: Evidence, use: WeaponUse): Location[] {
	// A program may waste a shot beside a wreck, but its weapons pass over that water like anybody's.
	const closed = closedCells({...evidence, rules: {...evidence.rules, remembersShots: true}});
	return openReach(evidence.rules, use, (cell) => closed.has(cell));
}

function stockProblem(
	rules: Rules,
	weapon: WeaponName,
	status: WeaponStatus | undefined,
): string | undefined {
	if (!status) {
		return `These rules have no ${weapon}`;
	}

	if (status.left <= 0) {
		return `You have no ${weapon} left`;
	}

	const [ship = 0] = carriersOf(rules, weapon);
	return status.isLost ? `Your ${weapon} was lost with your ${rules.fleet[ship]?.name}` : undefined;
}

/** Why a weapon cannot be used so, if it cannot. */
export function weaponProblem(
	evidence: Evidence,
	statuses: readonly WeaponStatus[],
	use: WeaponUse,
): Refusal | undefined {
	const {rules} = evidence;
	const {weapon, cell, direction} = use;
	const lacking = stockProblem(
		rules,
		weapon,
		statuses.find((status) => status.weapon === weapon),
	);
	if (lacking) {
		return refuse(lacking);
	}

	if (!isOnBoard(rules, cell)) {
		return offBoard(rules, printLocation(cell));
	}

	if (runsAlongLine(weapon) !== (direction !== undefined)) {
		return refuse(`A ${weapon} is aimed ${runsAlongLine(weapon) ? 'along a row or a column' : 'at a cell'}`);
	}

	return reachOf(evidence, use).length === 0 ? refuse(`${printUse(use)} would reach no new cell`) : undefined;
}

export function soundingShot(use: WeaponUse, count: number): Shot {
	return {location: use.cell, result: 'sounding', count, use};
}

/** Marks a weapon's shots as those of one missile. */
function asOneMissile(use: WeaponUse, shots: readonly Shot[]): Shot[] {
	return shots.map((shot, index) => (index === 0 ? {...shot, use} : {...shot, follows: true}));
}

/** Makes a use that has no `weaponProblem`. */
export function fireWeapon(waters: Waters, use: WeaponUse): Waters {
	const {rules, fleet, shots} = waters;
	const reach = reachOf(waters, use);
	const {answer} = weapons[use.weapon];
	if (answer === 'count') {
		const count = reach.filter((cell) => check(fleet, cell) !== undefined).length;
		return {rules, fleet, shots: shots.concat(soundingShot(use, count))};
	}

	let after = waters;
	for (const cell of reach) {
		const fired = fire(after, cell);
		after = fired.waters;
		if (!operational(after.fleet) || (answer === 'first' && isHit(fired.shot))) {
			break;
		}
	}

	return {...after, shots: shots.concat(asOneMissile(use, after.shots.slice(shots.length)))};
}

/** Waters after shots that were fired at the same fleet before. */
export function fireAgain(waters: Waters, shots: readonly Shot[]): Waters {
	const {fleet} = locationsFiredAt(shots).reduce((before, cell) => fire(before, cell).waters, waters);
	return {rules: waters.rules, fleet, shots: waters.shots.concat(shots)};
}
