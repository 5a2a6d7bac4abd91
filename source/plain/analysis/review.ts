import {describeCost, printChance, reviewFigures, roughReview} from '../../client/text/analysis.ts';
import {describeAdvice} from '../../client/text/coach.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import type {Reviewed} from '../../protocol/analysis/views.ts';
import type {GameSummary} from '../../protocol/games/views.ts';
import {describeFleet} from '../game/board.ts';

export function printReview(game: GameSummary, {review, fleet, isChosen}: Reviewed): string[] {
	const row = (cells: readonly string[]): string =>
		cells.map((cell, column) => (column === 4 ? ` ${cell}` : cell.padStart(7))).join(' ');
	const shots = review.shots.map((reviewed, index) => {
		const {shot, chance, grade, odds} = reviewed;
		const advice = describeAdvice(reviewed);
		return row([
			String(index + 1),
			printLocation(shot.location),
			shot.result,
			printChance(chance, odds.exact),
			advice ? `${grade}: ${advice}` : grade,
		]);
	});
	const costliest = review.costliest.map((index) => describeCost(review, index));
	return [
		`Review of game ${game.id}, ${game.title}`,
		row(['Shot', 'Cell', 'Result', 'Chance', 'Grade']),
		...shots,
		...reviewFigures(review, isChosen).map(([label, value]) => `${label}: ${value}`),
		`Costliest: ${costliest.join('; ') || 'no mistakes'}`,
		...(fleet ? [describeFleet(fleet)] : []),
		...(review.isRough ? [roughReview] : []),
	];
}
