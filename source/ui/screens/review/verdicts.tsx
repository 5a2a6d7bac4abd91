import {memo, type ReactElement} from 'react';
import {printLocation, printShot, printSigned} from '../../../engine/notation.ts';
import type {Rules} from '../../../engine/rules.ts';
import {
	describeCost,
	type Grade,
	isMistake,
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

function explain(reviewed: ReviewedShot): string {
	const {shot, grade, chance, bestChance, standardChance} = reviewed;
	if (chance === 0) {
		return `${grade}: ${shot.result === 'miss' ? 'no ship could be there' : 'a repeat'}`;
	}

	return standardChance < bestChance && !isMistake(reviewed) ? `${grade}: a sure hit can wait` : grade;
}

type ShotProps = {readonly rules: Rules; readonly reviewed: ReviewedShot; readonly width: number};

export function ShotPanel({rules, reviewed, width}: ShotProps): ReactElement {
	const {shot, chance, best, bestChance, grade, odds} = reviewed;
	return (
		<Panel title={printShot(rules, shot).replace('HIT. YOU SANK MY', 'SANK')} width={width}>
			<Figure
				label={`Chosen ${printLocation(shot.location)}`}
				value={printChance(chance, odds.exact)}
				width={width - 4}
			/>
			<Figure
				label={`Best   ${printLocation(best)}`}
				value={printChance(bestChance, odds.exact)}
				width={width - 4}
			/>
			<Figure label="Grade" value={explain(reviewed)} tone={gradeTones[grade]} width={width - 4} />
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
		<Panel title="Skill and luck" width={width} rows={6}>
			{reviewFigures(review).map(([label, value]) => (
				<Figure key={label} label={label === 'Accuracy' ? 'Skill' : label} value={value} width={width - 4} />
			))}
			{review.costliest.length === 0 && <Figure label="Costliest" value="no mistakes" width={width - 4} />}
			{review.costliest.map((index, place) => (
				<Figure
					key={index}
					label={place === 0 ? 'Costliest' : ''}
					value={describeCost(review, index)}
					tone="bad"
					width={width - 4}
				/>
			))}
		</Panel>
	);
});

/** Both panels in three lines, for a narrow window. */
export function VerdictLines({reviewed, review}: {reviewed: ReviewedShot; review: Review}): ReactElement {
	const {shot, chance, best, bestChance, grade, odds} = reviewed;
	return (
		<>
			<Line>
				{printLocation(shot.location)} {shot.result} <Span tone={gradeTones[grade]}>({grade})</Span>
			</Line>
			<Line>
				Chance {printChance(chance, odds.exact)}, best {printLocation(best)}{' '}
				{printChance(bestChance, odds.exact)}
			</Line>
			<Line tone="strong">
				Skill {Math.round(review.accuracy)}% Luck {printSigned(review.luck, 1)} Par {review.par}
			</Line>
		</>
	);
}
