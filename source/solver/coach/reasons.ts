import {locationAt} from '../../engine/location.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import type {Position} from '../position/position.ts';
import type {Mistake} from '../types.ts';
import {damageChances, hitsAfloat} from './damage.ts';
import {printRatio} from './grades.ts';

function stepsBetween(board: BoardSize, from: number, to: number): number {
	const a = locationAt(board, from);
	const b = locationAt(board, to);
	return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** Why a cell not yet fired at was a poor choice beside the standard. */
export function explain(
	position: Position,
	layoutCounts: LayoutCounts,
	cell: number,
	standard: number,
): Mistake {
	const {rules} = position;
	const nameOf = (named: number): string => printLocation(locationAt(rules, named));
	const chanceAt = (at: number): number => (layoutCounts.counts[at] as number) / layoutCounts.layouts;
	if (layoutCounts.counts[cell] === 0) {
		return {kind: 'no-room', reason: 'No ship afloat fits there.'};
	}

	const reason = `${nameOf(standard)} was ${printRatio(chanceAt(standard) / chanceAt(cell))} as likely.`;
	const damage = damageChances(position, layoutCounts);
	const followsDamage = (at: number): boolean => (damage[at] as number) > chanceAt(at) / 2;
	const hits = hitsAfloat(position, layoutCounts);
	const [waiting] = hits.toSorted(
		(a, b) => stepsBetween(rules, a, standard) - stepsBetween(rules, b, standard),
	);
	if (waiting === undefined || !followsDamage(standard)) {
		return {kind: 'long-odds', reason};
	}

	return followsDamage(cell) || hits.some((hit) => stepsBetween(rules, hit, cell) === 1)
		? {kind: 'wrong-end', reason}
		: {kind: 'left-damaged', reason: `A damaged ship was waiting at ${nameOf(waiting)}.`};
}
