import type {Odds} from '../../../client/text/analysis.ts';
import {cellsOf, type Fleet} from '../../../engine/fleet/fleet.ts';
import {type Evidence, locationsFiredAt} from '../../../engine/game/shot.ts';
import {viewEvidence, type WatersView} from '../../../engine/game/view.ts';
import {allLocations, includesLocation, type Location} from '../../../engine/location.ts';
import type {Scene} from '../../art/scene.ts';
import {middleOf} from '../../board/cursor.ts';
import {withHeat} from '../../board/heat.ts';
import {aimedTile, sceneOf, withTiles} from '../../board/scenes.ts';

/** A game just before one of its shots: what had been answered, and what was aimed but not yet answered. */
export function positionAt(
	{rules, shots}: Evidence,
	index: number,
	known: number,
): {evidence: Evidence; aimed: Location[]} {
	return {
		evidence: {rules, shots: shots.slice(0, known)},
		aimed: shots.slice(known, index).map(({location}) => location),
	};
}

export function positionScene(
	evidence: Evidence,
	aimed: readonly Location[],
	map?: {odds: Odds; star: Location},
): Scene {
	const scene = withTiles(sceneOf(viewEvidence(evidence)), aimed, () => aimedTile);
	const fired = locationsFiredAt(evidence.shots);
	return map ? withHeat(scene, map.odds, fired, map.star) : scene;
}

/** The position with the ships where they really were. */
export function uncovered(evidence: Evidence, fleet: Fleet): WatersView {
	const fired = locationsFiredAt(evidence.shots);
	return {
		...viewEvidence(evidence),
		fleet: fleet.map((ship) => ({
			...ship,
			sunk: cellsOf(ship).every((cell) => includesLocation(fired, cell)),
		})),
	};
}

/** The cell nearest the middle that has not been fired at. */
export function openCell({rules, shots}: Evidence, aimed: readonly Location[] = []): Location | undefined {
	const taken = [...locationsFiredAt(shots), ...(rules.islands ?? []), ...aimed];
	const middle = middleOf(rules);
	const distance = ({row, column}: Location): number => Math.hypot(row - middle.row, column - middle.column);
	return allLocations(rules)
		.filter((cell) => !includesLocation(taken, cell))
		.sort((a, b) => distance(a) - distance(b))[0];
}
