import {printDay, printPercent} from '../engine/notation/notation.ts';
import type {Placed, Ranking, Score} from './scores.ts';

/** The name comes last, so that the columns line up in any script. */
function printScore({rank, shots, efficiency, time, name}: Placed<Score>): string {
	const figures = [
		String(rank).padStart(4),
		String(shots).padStart(5),
		printPercent(efficiency).padStart(10),
	];
	return [...figures, printDay(time), name].join('  ');
}

export function printRanking(title: string, {top, below}: Ranking<Score>): string {
	const rows = [...top, ...(below ? [below] : [])].map(printScore);
	const body =
		rows.length === 0 ? ['No scores yet.'] : ['Rank  Shots  Efficiency  Date        Name', ...rows];
	return [title, ...body].join('\n');
}
