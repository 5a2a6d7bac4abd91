import {type Grade, printChance, type ReviewedShot} from '../../../client/text/analysis.ts';
import {describeAdvice, printShotsLost} from '../../../client/text/coach.ts';
import {byMissile, isHit, missileCount} from '../../../engine/game/shot.ts';
import {count, printAim, printLocation, printPercent, printShot} from '../../../engine/notation/notation.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import type {Reviewed} from '../../../protocol/analysis.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {flowed, headingPieces, wrapped} from '../../components/rows.ts';
import {figurePieces} from '../../components/text.tsx';
import type {Piece} from '../../piece.ts';
import type {Tone} from '../../theme.ts';

export const gradeTones: Record<Grade, Tone> = {
	best: 'good',
	good: 'title',
	inaccurate: 'accent',
	blunder: 'bad',
};

/** The shot, its grade, its chance against the best, and the reason. */
function shotRows(
	rules: Rules,
	reviewed: ReviewedShot,
	width: number,
	advice: string | undefined,
): Piece[][] {
	const {shot, chance, best, bestChance, grade, odds} = reviewed;
	const result = printShot(rules, shot).replace('HIT. YOU SANK MY', 'SANK');
	const title = textWidth(result) + grade.length + 3 <= width ? result : result.replace(/(SANK) .*/, '$1');
	const figure = (label: string, value: number): Piece[] => [
		{text: `${label} `, tone: 'muted'},
		{text: printChance(value, odds.exact), tone: 'strong'},
	];
	return [
		headingPieces(title, width, grade, 'strong', gradeTones[grade]),
		...flowed(
			[
				[
					...figure(`Chance at ${printLocation(shot.location)}`, chance),
					{text: chance < bestChance ? ',' : '', tone: 'muted'},
				],
				...(chance < bestChance ? [figure(`at ${printLocation(best)}`, bestChance)] : []),
			],
			width,
		),
		...wrapped(advice, width, reviewed.mistake ? gradeTones[grade] : 'plain'),
	];
}

/** The same for a weapon, which is graded on where it was aimed. */
function weaponRows(first: ReviewedShot, hits: number, width: number): Piece[][] {
	const {shot, grade, mistake} = first;
	const found = shot.count === undefined ? `It made ${count(hits, 'hit')}.` : `It counted ${shot.count}.`;
	return [
		headingPieces(printAim(shot).toUpperCase(), width, grade, 'strong', gradeTones[grade]),
		...wrapped(found, width),
		...wrapped(describeAdvice(first), width, mistake ? gradeTones[grade] : 'plain'),
	];
}

/** What is said of the missile that begins with one of a review's shots. */
export function missileRows({review, evidence}: Reviewed, index: number, width: number): Piece[][] {
	const reviewed = review.shots[index];
	if (!reviewed) {
		return [];
	}

	const [missile = []] = byMissile(evidence.shots.slice(index));
	const rows = reviewed.shot.use
		? weaponRows(reviewed, missile.filter(isHit).length, width)
		: shotRows(evidence.rules, reviewed, width, describeAdvice(reviewed));
	const cost = reviewed.shotsLost < 0.05 ? 'next to nothing' : printShotsLost(reviewed.shotsLost);
	return [...rows, ...wrapped(reviewed.mistake && `It cost ${cost}.`, width, 'muted')];
}

/** The numbers for the whole game. One that did not sink the fleet has no score to compare. */
export function summaryRows({review, isChosen}: Reviewed, par: number | undefined, width: number): Piece[][] {
	const {shots, accuracy, hits, expectedHits, adjustedShots, isRough} = review;
	const figure = (label: string, value: string | number): Piece[] => figurePieces({label, value, width});
	return [
		headingPieces('Numbers', width, '? explains them'),
		figure('Missiles', missileCount(shots.map(({shot}) => shot))),
		...(adjustedShots === undefined
			? []
			: [
					figure('Without luck', `${isChosen || isRough ? 'about ' : ''}${adjustedShots.toFixed(1)}`),
					figure('Best computer on this fleet', par ?? '…'),
				]),
		figure('Hits', `${hits}, for ${expectedHits.toFixed(1)} expected`),
		figure('Skill', printPercent(accuracy)),
		figure('Lost to mistakes', review.shotsLost.toFixed(1)),
	];
}
