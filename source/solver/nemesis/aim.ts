import type {Fleet} from '../../engine/fleet/fleet.ts';
import {type Location, locationAt} from '../../engine/location.ts';
import type {Random} from '../../engine/random/random.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import type {Analyst} from '../position-analyzer.ts';
import {admiralTargets} from '../players/admiral.ts';
import {aim} from '../players/aim.ts';
import {spreadSalvo} from '../players/salvo.ts';
import {cellsMarked, readPosition, unfired} from '../position/position.ts';
import {expectedCensus} from './expect.ts';

/** The admiral's next shots, on odds skewed by a person's past fleets, oldest first. */
export function aimAsNemesis(
	analyst: Analyst,
	evidence: Evidence,
	fleets: readonly Fleet[],
	count: number,
	random: Random,
): Location[] {
	const {rules} = evidence;
	const position = readPosition(evidence);
	const plain = analyst.census(position);
	const census = expectedCensus(position, plain, analyst.beliefs(rules, fleets));
	const wanted = Math.min(count, cellsMarked(position, unfired).length);
	if (census === plain || wanted === 0) {
		return aim(analyst, evidence, 'admiral', count, random);
	}

	const tied = admiralTargets(position, census);
	const first = tied[random(tied.length)] as number;
	return spreadSalvo(position, census, first, wanted, random).map((cell) => locationAt(rules, cell));
}
