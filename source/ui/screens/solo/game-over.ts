import {beatenBest, describeAdjustedScore, soloFigures} from '../../../client/text/results.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {fitText} from '../../../terminal/output/text-width.ts';
import {headlineRows} from '../../components/headline.ts';
import {flowed, headingPieces, wrapped} from '../../components/rows.ts';
import type {Piece} from '../../paint.ts';

/** The end of a solo game: a win, a win that is the player's best, or a game given up. */
export function gameOverRows(view: GameView, width: number, isLarge: boolean): Piece[][] {
	const beaten = beatenBest(view);
	const isWon = view.ending?.reason === 'sunk';
	const figures = soloFigures(view).map(([label, value]): Piece[] => [
		{text: `${label}: `, tone: 'muted'},
		{text: fitText(value, width - label.length - 2).trimEnd(), tone: label === 'Rank' ? 'accent' : 'strong'},
	]);
	const tone = isWon ? (beaten === undefined ? 'good' : 'accent') : 'muted';
	const note = isWon ? (beaten === undefined ? 'You win' : `★ New best, was ${beaten}`) : '';
	return [
		...(isLarge
			? headlineRows(isWon ? (beaten === undefined ? 'VICTORY' : 'NEW BEST') : 'DEFEAT', tone, true)
			: []),
		headingPieces('GAME OVER', width, note, isWon ? tone : 'bad', tone),
		...(isLarge ? figures : flowed(figures, width)),
		...wrapped(describeAdjustedScore(view), width, 'title'),
		...wrapped(
			!view.adjustedScore && view.isAdjusting ? 'Telling skill from luck…' : undefined,
			width,
			'muted',
		),
	];
}
