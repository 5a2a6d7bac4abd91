import {type Par, printChance, reviewFigures, roughReview} from '../../client/text/analysis.ts';
import {
	describeAdvice,
	describeHabit,
	describeMoment,
	describeVerdict,
	nameMoment,
} from '../../client/text/coach.ts';
import {byMissile, isHit, type Shot} from '../../engine/game/shot.ts';
import {count, printAim} from '../../engine/notation/notation.ts';
import type {Reviewed} from '../../protocol/analysis.ts';
import type {GameSummary} from '../../protocol/games/views.ts';
import {describeFleet} from '../game/board.ts';

/** A weapon's result is its number, or its hits. */
function printResult(missile: readonly [Shot, ...Shot[]]): string {
	const [first] = missile;
	if (!first.use) {
		return first.result;
	}

	return first.count === undefined ? count(missile.filter(isHit).length, 'hit') : `heard ${first.count}`;
}

export function printReview(game: GameSummary, {review, fleet, isChosen}: Reviewed, par: Par): string[] {
	const missiles = byMissile(review.shots.map(({shot}) => shot));
	const widths = [7, Math.max(7, ...missiles.map(([first]) => printAim(first).length)), 7, 7];
	const row = (cells: readonly string[]): string =>
		cells.map((cell, column) => (column === 4 ? ` ${cell}` : cell.padStart(widths[column] ?? 0))).join(' ');
	const shots = review.shots
		.filter(({shot}) => !shot.follows)
		.map((reviewed, index) => {
			const {shot, chance, grade, odds} = reviewed;
			const advice = describeAdvice(reviewed);
			return row([
				String(index + 1),
				printAim(shot),
				printResult(missiles[index] ?? [shot]),
				shot.use ? '' : printChance(chance, odds.exact),
				advice ? `${grade}: ${advice}` : grade,
			]);
		});
	const habit = describeHabit(review, 'shot');
	return [
		`Review of game ${game.id}, ${game.title}`,
		row(['Shot', 'Cell', 'Result', 'Chance', 'Grade']),
		...shots,
		...reviewFigures(review, par, isChosen).map(([label, value]) => `${label}: ${value}`),
		...(fleet ? [describeFleet(fleet)] : []),
		describeVerdict(review, 'shot'),
		...review.moments.map(
			(moment) => `${nameMoment(review, moment)}: ${describeMoment(review, moment, 'shot')}`,
		),
		...(habit ? [`One habit to change: ${habit.advice} ${habit.cost}`] : []),
		...(review.isRough || par.isRough ? [roughReview] : []),
	];
}
