import {
	describeCost,
	type Grade,
	printChance,
	type ReviewedShot,
	reviewFigures,
} from '../../../client/text/analysis.ts';
import {sameLocation} from '../../../engine/location.ts';
import {printLocation, printShot} from '../../../engine/notation/notation.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import type {Reviewed} from '../../../protocol/analysis/views.ts';
import {fitText} from '../../../terminal/output/text-width.ts';
import {flowed, headingPieces, wrapped} from '../../components/rows.ts';
import {figurePieces} from '../../components/text.tsx';
import type {Piece} from '../../paint.ts';
import type {Tone} from '../../theme.ts';

export const gradeTones: Record<Grade, Tone> = {
	best: 'good',
	good: 'title',
	inaccurate: 'accent',
	blunder: 'bad',
};

function explain({shot, mistake, advised, chance, bestChance}: ReviewedShot): string | undefined {
	if (mistake) {
		return mistake.reason;
	}

	if (bestChance === 1 && chance < 1) {
		return 'A sure hit can wait.';
	}

	return sameLocation(advised, shot.location)
		? 'The admiral would fire here too.'
		: `The admiral would fire at ${printLocation(advised)}.`;
}

/** The shot, its grade, its chance against the best, and the reason. */
export function shotRows(rules: Rules, reviewed: ReviewedShot, width: number): Piece[][] {
	const {shot, chance, best, bestChance, grade, odds} = reviewed;
	const result = printShot(rules, shot).replace('HIT. YOU SANK MY', 'SANK');
	const title = fitText(result, width - grade.length - 3).trimEnd();
	const figure = (label: string, value: number): Piece[] => [
		{text: `${label} `, tone: 'muted'},
		{text: printChance(value, odds.exact), tone: 'strong'},
	];
	return [
		headingPieces(title, width, grade, 'strong', gradeTones[grade]),
		...flowed(
			[
				[...figure(`Chosen ${printLocation(shot.location)}`, chance), {text: ' ', tone: 'plain'}],
				figure(`Best ${printLocation(best)}`, bestChance),
			],
			width,
		),
		...wrapped(explain(reviewed), width, reviewed.mistake ? gradeTones[grade] : 'plain'),
	];
}

/** The whole game. A figure too long for its row loses its remark. */
export function summaryRows({review, isChosen}: Reviewed, width: number): Piece[][] {
	const figures = reviewFigures(review, isChosen).map(([label, value]) => {
		const fits = label.length + value.length < width;
		const short = value.replace(/ \(.*|: .*/, '');
		return figurePieces({label: label === 'Accuracy' ? 'Skill' : label, value: fits ? value : short, width});
	});
	const costs = review.costliest.map((index, place) =>
		figurePieces({
			label: place === 0 ? 'Costliest' : '',
			value: describeCost(review, index),
			tone: 'bad',
			width,
		}),
	);
	return [
		headingPieces('Skill and luck', width),
		...figures,
		...(costs.length > 0 ? costs : [figurePieces({label: 'Costliest', value: 'no mistakes', width})]),
	];
}
