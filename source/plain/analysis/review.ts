import {describeCost, printChance, reviewFigures, roughReview} from '../../client/text/analysis.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import type {Reviewed} from '../../protocol/analysis/views.ts';
import type {GameSummary} from '../../protocol/games/views.ts';
import {describeFleet} from '../game/board.ts';

export function printReview(game: GameSummary, {review, fleet, isChosen}: Reviewed): string[] {
	const row = (cells: readonly string[]): string =>
		cells.map((cell, column) => (column === 6 ? ` ${cell}` : cell.padStart(7))).join(' ');
	const shots = review.shots.map(({shot, chance, best, bestChance, grade, odds, mistake}, index) =>
		row([
			String(index + 1),
			printLocation(shot.location),
			shot.result,
			printChance(chance, odds.exact),
			printLocation(best),
			printChance(bestChance, odds.exact),
			mistake ? `${grade}: ${mistake.reason}` : grade,
		]),
	);
	const costliest = review.costliest.map((index) => describeCost(review, index));
	return [
		`Review of game ${game.id}, ${game.title}`,
		row(['Shot', 'Cell', 'Result', 'Chance', 'Best', 'Chance', 'Grade']),
		...shots,
		...reviewFigures(review, isChosen).map(([label, value]) => `${label}: ${value}`),
		`Costliest: ${costliest.join('; ') || 'no mistakes'}`,
		...(fleet ? [describeFleet(fleet)] : []),
		...(review.isRough ? [roughReview] : []),
	];
}
