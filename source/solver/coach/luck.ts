import {cellIndex} from '../../engine/location.ts';
import type {Evidence, Shot} from '../../engine/game/shot.ts';
import type {Analyst} from '../position-analyzer.ts';
import {possibleAnswers} from '../position/answers.ts';
import {type Census, censusWithout} from '../counting/layout-counts.ts';
import {shotsToGo} from './shots-to-go.ts';
import {type Position, readPosition, unfired} from '../position/position.ts';
import {isQuickToCount, roughCensus} from '../counting/layout-counter.ts';
import type {Task} from '../threads/task.ts';
import type {Adjustment} from '../types.ts';

/**
 * The shots that an answer saved: those to go after each possible answer, averaged by its chance, less those
 * after this one. That averages zero wherever the shot was aimed, however poorly shots to go are estimated.
 */
export function luckOfShot(analyst: Analyst, before: Evidence, shot: Shot): number {
	const {rules, shots} = before;
	const position = readPosition(before);
	if (position.marks[cellIndex(rules, shot.location)] !== unfired) {
		return 0;
	}

	const census = analyst.census(position);
	const others = possibleAnswers(position, census, shot.location).filter(
		(answer) => shot.result === 'sunk' || answer.shot.result !== shot.result,
	);
	if (others.length === 0) {
		return 0;
	}

	const positionAfter = (answer: Shot): Position => readPosition({...before, shots: [...shots, answer]});
	// Counting for every answer is dear unless the ships may touch, and only then does it help much.
	const survey = (after: Position): Census =>
		census.exact && !rules.apart ? analyst.census(after) : roughCensus(after);
	const reached = positionAfter(shot);
	const reachedCensus = survey(reached);
	const toGo = shotsToGo(reached, reachedCensus);
	const isHitOrMiss = [shot, ...others.map((other) => other.shot)].every(({result}) => result !== 'sunk');
	const rest = isHitOrMiss && isQuickToCount(rules) ? censusWithout(rules, census, reachedCensus) : undefined;
	return others.reduce((luck, other) => {
		const after = positionAfter(other.shot);
		return luck + other.chance * (shotsToGo(after, rest ?? survey(after)) - toGo);
	}, 0);
}

/** A salvo's shots are taken in turn: aiming one blind changes nothing in the chances of its answers. */
export function* adjust(analyst: Analyst, evidence: Evidence): Task<Adjustment> {
	const {shots} = evidence;
	let luckInShots = 0;
	for (const [index, shot] of shots.entries()) {
		luckInShots += luckOfShot(analyst, {...evidence, shots: shots.slice(0, index)}, shot);
		yield (index + 1) / shots.length;
	}

	return {adjustedShots: shots.length + luckInShots, luckInShots};
}
