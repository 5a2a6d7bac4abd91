import type {Evidence} from '../../engine/game/shot.ts';
import {cellIndex, type Location, locationAt} from '../../engine/location.ts';
import type {Random} from '../../engine/random/random.ts';
import type {Level} from '../../engine/rules/levels.ts';
import {highest} from '../counting/odds.ts';
import {cellsMarked, readPosition, unfired} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import {cadetTargets, captainTargets} from './rules-of-thumb.ts';
import {spreadSalvo} from './salvo.ts';

/** A computer player's next `count` shots, all at different unfired cells; fewer if the board runs out. */
export function aim(
	analyzer: PositionAnalyzer,
	evidence: Evidence,
	level: Level,
	count: number,
	random: Random,
): Location[] {
	const {rules, shots} = evidence;
	const position = readPosition(evidence);
	const open = cellsMarked(position, unfired);
	const wanted = Math.min(count, open.length);
	let salvo: number[] = [];

	const targets: Record<Level, () => readonly number[]> = {
		cadet: () => cadetTargets(position, open),
		captain: () => captainTargets(position, open, shots[0] ? cellIndex(rules, shots[0].location) : salvo[0]),
		greedy: () => highest(open, analyzer.odds(position).chances),
		admiral: () => analyzer.admiralTargets(position),
	};

	while (salvo.length < wanted) {
		const tied = targets[level]();
		const cell = tied[random(tied.length)] as number;
		open.splice(open.indexOf(cell), 1);
		salvo =
			level === 'admiral' && wanted > 1
				? spreadSalvo(position, analyzer.layoutCounts(position), cell, wanted, random)
				: [...salvo, cell];
	}

	return salvo.map((cell) => locationAt(rules, cell));
}
