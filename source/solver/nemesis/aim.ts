import type {Fleet} from '../../engine/fleet/fleet.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {type Location, locationAt} from '../../engine/location.ts';
import type {Random} from '../../engine/random/random.ts';
import {admiralTargets} from '../players/admiral.ts';
import {aim} from '../players/aim.ts';
import {spreadSalvo} from '../players/salvo.ts';
import {cellsMarked, readPosition, unfired} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import {skewedCounts} from './skewed-counts.ts';

/** The admiral's next shots, on odds skewed by a person's past fleets, oldest first. */
export function aimAsNemesis(
	analyzer: PositionAnalyzer,
	evidence: Evidence,
	fleets: readonly Fleet[],
	count: number,
	random: Random,
): Location[] {
	const {rules} = evidence;
	const position = readPosition(evidence);
	const plain = analyzer.layoutCounts(position);
	const layoutCounts = skewedCounts(position, plain, analyzer.likelyStyles(rules, fleets));
	const wanted = Math.min(count, cellsMarked(position, unfired).length);
	if (layoutCounts === plain || wanted === 0) {
		return aim(analyzer, evidence, 'admiral', count, random);
	}

	const tied = admiralTargets(position, layoutCounts);
	const first = tied[random(tied.length)] as number;
	return spreadSalvo(position, layoutCounts, first, wanted, random).map((cell) => locationAt(rules, cell));
}
