import {hasSetRules} from '../../../client/classic-names.ts';
import {
	beatenBest,
	describeLuck,
	describeTarget,
	hasBeatenTarget,
	soloFigures,
} from '../../../client/text/results.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {fitText} from '../../../terminal/output/text-width.ts';
import {headlineRows} from '../../art/lettering.ts';
import {flowed, headingPieces, wrapped} from '../../components/rows.ts';
import {shownName} from '../../mode-names.ts';
import type {Piece} from '../../piece.ts';
import type {Tone} from '../../theme.ts';

/** The modes whose own rules end a game with the figures Guesses and Efficiency. */
const countsGuesses: readonly string[] = ['valencia', 'classic-6', 'classic-8', 'fog'];

/** The one thing to read first. Good news is in large letters where there is room. */
function headlineOf(view: GameView, width: number, isLarge: boolean): Piece[][] {
	const cheer = (word: string, tone: Tone): Piece[][] =>
		isLarge ? headlineRows(word, tone) : [headingPieces(word, width, '', tone)];
	if (view.ending?.reason === 'out-of-missiles') {
		return [headingPieces('OUT OF MISSILES', width, '', 'bad')];
	}

	if (view.policy.stage && view.ending?.reason === 'sunk') {
		return cheer('CLEARED', 'good');
	}

	if (beatenBest(view) !== undefined) {
		return cheer('NEW BEST', 'accent');
	}

	if (view.ending?.reason !== 'sunk') {
		return [headingPieces('GAME OVER', width)];
	}

	return hasBeatenTarget(view) ? cheer('VICTORY', 'good') : [headingPieces('FLEET SUNK', width, '', 'good')];
}

/** The end of a solo game: whether the number was beaten, the rank, and one sentence on luck. */
export function gameOverRows(view: GameView, width: number, isLarge: boolean): Piece[][] {
	const oldBest = beatenBest(view);
	const isBeaten = hasBeatenTarget(view);
	const hasGuesses = countsGuesses.includes(view.rules.key) && !hasSetRules(view.policy);
	const figures = soloFigures(view, 'missile', shownName)
		// The headline has said so.
		.filter(([label]) => label !== 'Out of missiles')
		.filter(([label]) => hasGuesses || !['Guesses', 'Efficiency'].includes(label))
		.map(([label, value]): Piece[] => [
			{text: `${label}: `, tone: 'muted'},
			{text: fitText(value, width - label.length - 2).trimEnd(), tone: 'plain'},
		]);
	const record = oldBest === undefined ? undefined : `★ Your best was ${oldBest}.`;
	return [
		...headlineOf(view, width, isLarge),
		...wrapped(record, width, 'accent'),
		...wrapped(describeTarget(view), width, isBeaten ? 'good' : 'accent'),
		...wrapped(describeLuck(view), width),
		...(isLarge ? figures : flowed(figures, width)),
	];
}
