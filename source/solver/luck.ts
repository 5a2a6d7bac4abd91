import {cellIndex} from '../engine/location.ts';
import type {Evidence, Shot} from '../engine/shot.ts';
import type {Analyst} from './analyst.ts';
import {possibleAnswers} from './answers.ts';
import {shotsToGo} from './outlook.ts';
import {readPosition, unfired} from './position.ts';
import {roughCensus} from './surveyor.ts';
import type {Task} from './task.ts';
import type {Adjustment} from './types.ts';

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
	const answers = possibleAnswers(position, census, shot.location);
	// Counting for every answer is dear unless the ships may touch, and only then does it help much.
	const isCounted = census.exact && !rules.apart;
	const toGoAfter = (answer: Shot): number => {
		const after = readPosition({...before, shots: [...shots, answer]});
		return shotsToGo(after, isCounted ? analyst.census(after) : roughCensus(after));
	};

	const others = answers.filter((answer) => shot.result === 'sunk' || answer.shot.result !== shot.result);
	const toGo = others.length > 0 ? toGoAfter(shot) : 0;
	return others.reduce((luck, answer) => luck + answer.chance * (toGoAfter(answer.shot) - toGo), 0);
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
