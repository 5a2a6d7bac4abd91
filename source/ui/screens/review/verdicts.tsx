import {memo, type ReactElement} from 'react';
import {printLocation, printShot, printSigned} from '../../../engine/notation.ts';
import type {Rules} from '../../../engine/rules.ts';
import {
	describeCost,
	type Grade,
	printChance,
	type Review,
	type ReviewedShot,
	reviewFigures,
} from '../../../play/analysis.ts';
import {Panel} from '../../components/panel.tsx';
import {Figure, Line, Span} from '../../components/text.tsx';
import type {Tone} from '../../theme.ts';

export const gradeTones: Record<Grade, Tone> = {
	best: 'good',
	good: 'title',
	inaccurate: 'accent',
	blunder: 'bad',
};

function explain({shot, chance, bestChance, standardChance}: ReviewedShot): string {
	if (chance === 0) {
		return shot.result === 'miss' ? ': no ship could be there' : ': a repeat';
	}

	return standardChance < bestChance ? ': a sure hit can wait' : '';
}

export function ShotPanel({
	rules,
	reviewed,
	width,
}: {
	rules: Rules;
	reviewed: ReviewedShot;
	width: number;
}): ReactElement {
	const {shot, chance, best, bestChance, grade} = reviewed;
	return (
		<Panel title={printShot(rules, shot).replace('HIT. YOU SANK MY', 'SANK')} width={width}>
			<Figure label={`Chosen ${printLocation(shot.location)}`}>{printChance(chance)}</Figure>
			<Figure label={`Best   ${printLocation(best)}`}>{printChance(bestChance)}</Figure>
			<Figure label="Grade" tone={gradeTones[grade]}>
				{grade}
				{grade === 'inaccurate' || (grade === 'blunder' && chance > 0) ? '' : explain(reviewed)}
			</Figure>
		</Panel>
	);
}

export const SummaryPanel = memo(function SummaryPanel({
	review,
	width,
}: {
	review: Review;
	width: number;
}): ReactElement {
	return (
		<Panel title="Skill and luck" width={width}>
			{reviewFigures(review).map(([label, value]) => (
				<Figure key={label} label={label}>
					{value}
				</Figure>
			))}
			{review.costliest.length === 0 && <Figure label="Costliest">no mistakes</Figure>}
			{review.costliest.map((index, place) => (
				<Figure key={index} label={place === 0 ? 'Costliest' : ''} tone="bad">
					{describeCost(review, index)}
				</Figure>
			))}
		</Panel>
	);
});

/** Both panels in three lines, for a narrow window. */
export function VerdictLines({reviewed, review}: {reviewed: ReviewedShot; review: Review}): ReactElement {
	const {shot, chance, best, bestChance, grade} = reviewed;
	return (
		<>
			<Line>
				{printLocation(shot.location)} {shot.result} <Span tone={gradeTones[grade]}>({grade})</Span>
			</Line>
			<Line>
				Chance {printChance(chance)}, best {printLocation(best)} {printChance(bestChance)}
			</Line>
			<Line tone="strong">
				Accuracy {Math.round(review.accuracy)}% Luck {printSigned(review.luck, 1)} Par {review.par}
			</Line>
		</>
	);
}
