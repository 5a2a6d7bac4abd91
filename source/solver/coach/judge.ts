import type {Evidence} from '../../engine/game/shot.ts';
import {wasFiredAt} from '../../engine/game/waters.ts';
import {cellIndex, type Location, locationAt} from '../../engine/location.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import {highest} from '../counting/odds.ts';
import {salvoTargets} from '../players/salvo.ts';
import {cellsMarked, type Position, readPosition, unfired} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import {isMistake, type Judgement, type Mistake} from '../types.ts';
import {goodQuality, gradeOf, qualityOf} from './grades.ts';
import {explain} from './reasons.ts';

/** The cells that the admiral might fire at, to open a salvo or to add to this one. */
function admiralChoices(analyzer: PositionAnalyzer, position: Position, salvo: readonly number[]): number[] {
	const additions = salvo.length > 0 ? salvoTargets(position, analyzer.layoutCounts(position), salvo) : [];
	return [...additions, ...analyzer.admiralTargets(position).filter((cell) => !salvo.includes(cell))];
}

/**
 * Grades a shot. The first `known` of the earlier shots had been answered; the rest belong to the same
 * salvo.
 */
export function judge(
	analyzer: PositionAnalyzer,
	before: Evidence,
	location: Location,
	known: number = before.shots.length,
): Judgement {
	const {rules, shots} = before;
	const position = readPosition({...before, shots: shots.slice(0, known)});
	const odds = analyzer.odds(position);
	const chanceAt = (cell: number): number => odds.chances[cell] ?? 0;

	// Earlier shots of the same salvo are unanswered, but their cells are taken.
	const salvo = shots.slice(known).map((shot) => cellIndex(rules, shot.location));
	const open = cellsMarked(position, unfired).filter((other) => !salvo.includes(other));
	const cell = cellIndex(rules, location);
	const chance = open.includes(cell) ? chanceAt(cell) : 0;
	const [best = cell] = highest(open, odds.chances);

	// A certain hit can be taken later, so an uncertain shot is compared with the best uncertain one.
	const risks = open.filter((other) => chanceAt(other) > 0 && chanceAt(other) < 1);
	const [standard = best] = chance === 1 ? [cell] : highest(risks, odds.chances);
	const standardChance = open.length === 0 ? 0 : chanceAt(standard);

	const choices = admiralChoices(analyzer, position, salvo);
	const isAdvised = choices.includes(cell);
	const [advised = best] = isAdvised ? [cell] : highest(choices, odds.chances);
	const grade = gradeOf(Math.max(qualityOf({chance, standardChance}), isAdvised ? goodQuality : 0));
	const findMistake = (): Mistake =>
		wasFiredAt(shots, location)
			? {kind: 'repeat', reason: `${printLocation(location)} had already been fired at.`}
			: explain(position, analyzer.layoutCounts(position), cell, standard);

	return {
		odds,
		chance,
		best: locationAt(rules, best),
		bestChance: open.length === 0 ? 0 : chanceAt(best),
		standard: locationAt(rules, standard),
		standardChance,
		advised: locationAt(rules, advised),
		grade,
		cost: standardChance - chance,
		...(isMistake({grade}) && {mistake: findMistake()}),
	};
}
