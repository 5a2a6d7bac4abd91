// The sentences of both front ends. The menu loads this file, so it takes only types from the rules.

import {boardNumber} from '../../engine/calendar.ts';
import {count} from '../../engine/notation/notation.ts';
import type {PuzzleKind} from './rules/saved.ts';
import type {PuzzleScore, Solver} from './scores.ts';
import type {HintView, OpenPuzzleView, PuzzleEnding} from './views.ts';

export const puzzleHelpTopic = 'Puzzles';

export const puzzleRules =
	'Find the fleet. Each number counts the ship cells in its line. Ships never touch, even at a corner.';

/** `4:07`, or `1:04:07` */
export function printSolvingTime(milliseconds: number): string {
	const seconds = Math.floor(milliseconds / 1000);
	const minutes = Math.floor(seconds / 60);
	const padded = (part: number): string => String(part % 60).padStart(2, '0');
	return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

function describeHints(hints: number): string {
	return hints === 0 ? 'no hints' : count(hints, 'hint');
}

/** `4:07, no hints`, or the hints alone for somebody else's. */
export function describePuzzleScore({milliseconds, hints}: Pick<Solver, 'milliseconds' | 'hints'>): string {
	return `${milliseconds === undefined ? '' : `${printSolvingTime(milliseconds)}, `}${describeHints(hints)}`;
}

/** `hard 9x9` */
export function describePuzzleKind({level, size}: PuzzleKind): string {
	return `${level ? `${level} ` : ''}${size.rows}x${size.columns}`;
}

/** `Puzzle #31, hard 9x9` for a daily puzzle, and the same with no number for any other. */
export function puzzleTitle(kind: PuzzleKind): string {
	return `Puzzle${kind.day ? ` #${boardNumber(kind.day)}` : ''}, ${describePuzzleKind(kind)}`;
}

export function describePuzzleBest(
	kind: PuzzleKind,
	{isRanked, isNewBest, earlierBest}: PuzzleEnding,
): string | undefined {
	const name = describePuzzleKind(kind);
	if (!earlierBest) {
		return isRanked ? `Your first ${name}` : undefined;
	}

	const best = describePuzzleScore(earlierBest);
	return isNewBest
		? `New best for ${name}; it was ${best}`
		: `Your best for ${name} is ${best}${isRanked ? '' : '; this one was unranked'}`;
}

/** What the next press of a hint does. */
export function nextHintPress({reason, isMistake}: HintView): string {
	if (reason === undefined) {
		return 'gives the reason';
	}

	return isMistake ? 'clears it' : 'makes the move';
}

/** A solved puzzle's result, to paste to friends. It says nothing of the board, so it gives nothing away. */
export function puzzleShareLines(
	view: Pick<OpenPuzzleView, keyof PuzzleKind | keyof PuzzleScore | 'ending'>,
	serverName: string | undefined,
): string[] {
	const {day, ending, milliseconds, hints} = view;
	if (!ending) {
		return [];
	}

	const daily = day && ` #${boardNumber(day)}${serverName ? `, ${serverName}` : ''}`;
	return [
		`Battleship puzzle${daily ?? ''}`,
		`${describePuzzleKind(view)} in ${printSolvingTime(milliseconds)}`,
		`${describeHints(hints)}${ending.streak ? `, streak ${ending.streak}` : ''}`,
	].map((line) => line.replace(/^./, (first) => first.toUpperCase()));
}
