import {type Evidence, isSinking} from '../../engine/game/shot.ts';
import type {Location} from '../../engine/location.ts';
import {isQuickToCount} from '../counting/layout-counter.ts';
import {countsWithout, type LayoutCounts} from '../counting/layout-counts.ts';
import {possibleAnswers} from '../position/answers.ts';
import {readPosition} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Judgement} from '../types.ts';
import {qualityOf} from './grades.ts';
import {shotsToGo} from './luck.ts';

/**
 * Where counting is slow, a mistake costs this power of the quality that it lacks. The powers were fitted to what
 * the mistakes of `captain` cost in `classic-10` and `sea-battle`.
 */
const roughPowers = {touching: 1.7, apart: 2.5};

/** The shots still needed after firing at a cell, averaged over its answers by their chances. */
function shotsAfter(analyzer: PositionAnalyzer, before: Evidence, cell: Location): number {
	const {rules, shots} = before;
	const position = readPosition(before);
	const counts = analyzer.layoutCounts(position);
	const answers = possibleAnswers(position, counts, cell);
	const isHitOrMiss = !answers.some(({shot}) => isSinking(shot));
	let latest: LayoutCounts | undefined;
	let mean = 0;
	for (const {shot, chance} of answers) {
		const after = readPosition({...before, shots: [...shots, shot]});
		// The second of two answers has just the layouts that the first lacks.
		latest = isHitOrMiss && latest ? countsWithout(rules, counts, latest) : analyzer.layoutCounts(after);
		mean += chance * shotsToGo(after, latest);
	}

	return mean;
}

/**
 * How many shots longer a mistake made the game, on average, than the admiral's shot would have. An answer never
 * does harm, so the worst that a plain shot can do is to waste itself.
 */
export function shotsLostBy(
	analyzer: PositionAnalyzer,
	before: Evidence,
	cell: Location,
	judgement: Judgement,
): number {
	const {rules} = before;
	const lacking = 1 - qualityOf(judgement);
	if (judgement.weapon) {
		return lacking * Math.max(1, judgement.weapon.worth ?? 1);
	}

	if (lacking === 1 || !isQuickToCount(rules)) {
		return lacking ** (rules.apart ? roughPowers.apart : roughPowers.touching);
	}

	const lost = shotsAfter(analyzer, before, cell) - shotsAfter(analyzer, before, judgement.advised);
	return Math.min(1, Math.max(0, lost));
}
