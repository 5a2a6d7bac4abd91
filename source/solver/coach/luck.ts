import type {Evidence, Shot} from '../../engine/game/shot.ts';
import {cellIndex} from '../../engine/location.ts';
import {isQuickToCount, roughCounts} from '../counting/layout-counter.ts';
import {countsWithout, type LayoutCounts} from '../counting/layout-counts.ts';
import {possibleAnswers} from '../position/answers.ts';
import {type Position, readPosition, unfired} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Task} from '../threads/task.ts';
import type {Adjustment} from '../types.ts';
import {shotsToGo} from './shots-to-go.ts';

/**
 * The shots that an answer saved: those to go after each possible answer, averaged by its chance, less those
 * after this one. That averages zero wherever the shot was aimed, however poorly shots to go are estimated.
 */
export function luckOfShot(analyzer: PositionAnalyzer, before: Evidence, shot: Shot): number {
	const {rules, shots} = before;
	const position = readPosition(before);
	if (position.marks[cellIndex(rules, shot.location)] !== unfired) {
		return 0;
	}

	const layoutCounts = analyzer.layoutCounts(position);
	const others = possibleAnswers(position, layoutCounts, shot.location).filter(
		(answer) => shot.result === 'sunk' || answer.shot.result !== shot.result,
	);
	if (others.length === 0) {
		return 0;
	}

	const positionAfter = (answer: Shot): Position => readPosition({...before, shots: [...shots, answer]});
	// Counting for every answer is dear unless the ships may touch, and only then does it help much.
	const survey = (after: Position): LayoutCounts =>
		layoutCounts.exact && !rules.apart ? analyzer.layoutCounts(after) : roughCounts(after);
	const reached = positionAfter(shot);
	const reachedCounts = survey(reached);
	const toGo = shotsToGo(reached, reachedCounts);
	const isHitOrMiss = [shot, ...others.map((other) => other.shot)].every(({result}) => result !== 'sunk');
	const rest =
		isHitOrMiss && isQuickToCount(rules) ? countsWithout(rules, layoutCounts, reachedCounts) : undefined;
	return others.reduce((luck, other) => {
		const after = positionAfter(other.shot);
		return luck + other.chance * (shotsToGo(after, rest ?? survey(after)) - toGo);
	}, 0);
}

/** A salvo's shots are taken in turn: aiming one blind changes nothing in the chances of its answers. */
export function* adjust(analyzer: PositionAnalyzer, evidence: Evidence): Task<Adjustment> {
	const {shots} = evidence;
	let luckInShots = 0;
	for (const [index, shot] of shots.entries()) {
		luckInShots += luckOfShot(analyzer, {...evidence, shots: shots.slice(0, index)}, shot);
		yield (index + 1) / shots.length;
	}

	return {adjustedShots: shots.length + luckInShots, luckInShots};
}
