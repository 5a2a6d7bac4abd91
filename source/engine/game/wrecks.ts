import {candidatesOf} from '../fleet/candidates.ts';
import {type LayoutQuestion, searchLayouts} from '../fleet/layout-search.ts';
import {type PlacementId, placementCells, placementsWithin} from '../fleet/placement.ts';
import {
	allLocations,
	type CellSet,
	cellIndex,
	cellSetOf,
	includesLocation,
	isIsland,
	type Location,
	locationAt,
	touches,
} from '../location.ts';
import {cellsFiredAt, type Evidence, isHit, isSinking, type Shot} from './shot.ts';

/** A search gives up after looking at this many placements, and the wreck in question is taken to be possible. */
const mostLooks = 300_000;

/** Whether a shot shows that no ship still afloat lies on its cell. */
const rulesOutShipAfloat: Readonly<Record<Shot['result'], boolean>> = {
	miss: true,
	hit: false,
	sunk: true,
	repeat: false,
	sounding: false,
};

/** Ships that have the same placements. Each sunk ship is a group of its own. */
type ShipGroup = {
	readonly length: number;
	readonly ships: number[];
	readonly placements: readonly PlacementId[];
};

/** A ship sinks on the cell fired at, and on cells that were hit before. */
function wreckPlacements({rules, shots}: Evidence, sinking: Shot, length: number): PlacementId[] {
	const hits = cellsFiredAt(rules, shots.slice(0, shots.indexOf(sinking) + 1).filter(isHit));
	const last = cellIndex(rules, sinking.location);
	return placementsWithin(rules, length, (cell) => hits.has(cell)).filter((placement) =>
		placementCells(rules, placement, length).includes(last),
	);
}

function sinkingOf({shots}: Evidence, ship: number): Shot | undefined {
	return shots.find((shot) => isSinking(shot) && shot.ship === ship);
}

function groupShips(evidence: Evidence, hits: CellSet): ShipGroup[] {
	const {rules, shots} = evidence;
	const taken = cellsFiredAt(
		rules,
		shots.filter(({result}) => rulesOutShipAfloat[result]),
	);
	const placementsAfloat = (length: number): PlacementId[] =>
		placementsWithin(rules, length, (cell) => !taken.has(cell)).filter((placement) =>
			placementCells(rules, placement, length).some((cell) => !hits.has(cell)),
		);
	const sunk: ShipGroup[] = [];
	const afloat: ShipGroup[] = [];
	for (const [ship, {length}] of rules.fleet.entries()) {
		const sinking = sinkingOf(evidence, ship);
		const alike = afloat.find((group) => group.length === length);
		if (sinking) {
			sunk.push({length, ships: [ship], placements: wreckPlacements(evidence, sinking, length)});
		} else if (alike) {
			alike.ships.push(ship);
		} else {
			afloat.push({length, ships: [ship], placements: placementsAfloat(length)});
		}
	}

	return [...sunk, ...afloat];
}

function layoutQuestionOf(evidence: Evidence): LayoutQuestion {
	const {rules, shots} = evidence;
	const hits = cellsFiredAt(rules, shots.filter(isHit));
	const shipGroups = groupShips(evidence, hits);
	return {rules, shipGroups, candidates: candidatesOf(rules, shipGroups, hits), hits: [...hits]};
}

/** Whether the other ships can lie around one wreck so that every hit is covered. */
function canBeTrue(question: LayoutQuestion, ship: number, wreck: PlacementId): boolean {
	const own = question.shipGroups.findIndex(({ships}) => ships.includes(ship));
	const candidates = question.candidates.filter(
		({shipGroup, placement}) => shipGroup !== own || placement === wreck,
	);
	return searchLayouts({...question, candidates}, mostLooks) !== 'none';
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
	const {rules} = evidence;
	let question: LayoutQuestion | undefined;
	return rules.fleet.map(({length}, ship) => {
		const sinking = sinkingOf(evidence, ship);
		if (!sinking || sinking.wreck) {
			return sinking?.wreck;
		}

		if (rules.apart) {
			return lineOfHits(evidence, sinking.location);
		}

		let places = wreckPlacements(evidence, sinking, length);
		if (places.length > 1) {
			question ??= layoutQuestionOf(evidence);
			const asked = question;
			places = places.filter((place) => canBeTrue(asked, ship, place));
		}

		const [only, another] = places;
		return only !== undefined && another === undefined
			? placementCells(rules, only, length).map((cell) => locationAt(rules, cell))
			: undefined;
	});
}

/** Where ships are apart: the cells around the wrecks that have not been fired at, and may not be. */
export function clearedWater(evidence: Evidence): CellSet {
	const {rules, shots} = evidence;
	if (!rules.apart || !rules.remembersShots) {
		return new Set();
	}

	const fired = cellsFiredAt(rules, shots);
	const wrecked = shots
		.filter((shot) => isSinking(shot) || shot.charted === 'wreck')
		.flatMap(({wreck, location}) => wreck ?? lineOfHits(evidence, location));
	const cleared = allLocations(rules).filter(
		(cell, index) =>
			!fired.has(index) && !isIsland(rules, cell) && wrecked.some((part) => touches(part, cell)),
	);
	return cellSetOf(rules, cleared);
}
