// The text beside or under a puzzle's board.

import {fitText} from '../../../terminal/output/text-width.ts';
import {headlineRows} from '../../../ui/art/lettering.ts';
import {blankRow, flowed, headingPieces, wrapped} from '../../../ui/components/rows.ts';
import type {Piece} from '../../../ui/piece.ts';
import {describePuzzleBest, describePuzzleScore, nextHintPress, puzzleRules} from '../text.ts';
import type {OpenPuzzleView, PuzzleEnding} from '../views.ts';

type Rows = Piece[][];

function shipPieces({length, cells}: OpenPuzzleView['board']['fleet'][number], hasTick: boolean): Piece[] {
	const hull = length === 1 ? 'o' : `◄${'■'.repeat(length - 2)}►`;
	return hasTick
		? [
				{text: hull, tone: cells ? 'muted' : 'strong'},
				{text: cells ? '✓' : ' ', tone: 'good'},
			]
		: [cells ? {text: '✓'.repeat(length), tone: 'good'} : {text: hull, tone: 'strong'}];
}

/** A row for each length of ship, with those that are found ticked off. */
export function fleetRows({board: {fleet}}: OpenPuzzleView, width: number): Rows {
	const found = fleet.filter(({cells}) => cells).length;
	return [
		headingPieces('Fleet', width, `${found} of ${fleet.length} found`),
		...[...new Set(fleet.map(({length}) => length))].flatMap((length) =>
			flowed(
				fleet.filter((ship) => ship.length === length).map((ship) => shipPieces(ship, true)),
				width,
			),
		),
	];
}

/** The fleet in as few rows as it can be. */
export function fleetStrip({board: {fleet}}: OpenPuzzleView, width: number): Rows {
	return flowed(
		fleet.map((ship) => shipPieces(ship, false)),
		width,
	);
}

/** What the player should read first: a hint, or else the rules that their marks break. */
export function adviceRows({hint, board}: OpenPuzzleView, width: number, hasHeading: boolean): Rows {
	if (hint && !hint.isMade) {
		const {reason = 'Look at the cells that are lit', detail = []} = hint;
		const next = `t ${nextHintPress(hint)}`;
		return [
			...(hasHeading ? [headingPieces('Hint', width, next, 'accent')] : []),
			...detail.flatMap((sentence) => wrapped(`${sentence}.`, width, 'muted')),
			...wrapped(`${reason}.${hasHeading ? '' : ` (${next})`}`, width, hasHeading ? 'plain' : 'accent'),
		];
	}

	const [first, ...others] = board.broken;
	return first
		? [
				...(hasHeading
					? [headingPieces('Broken rule', width, others.length > 0 ? `${others.length} more` : '', 'bad')]
					: []),
				...wrapped(`${first.message}.`, width, 'bad'),
			]
		: [];
}

export function rulesRows(width: number): Rows {
	return [
		headingPieces('Rules', width),
		...wrapped(puzzleRules, width, 'muted'),
		blankRow,
		...wrapped('Enter or a click marks water, and a second marks ship.', width, 'muted'),
	];
}

export function solverRows({solvers}: OpenPuzzleView, width: number): Rows {
	const rows = (solvers?.listed ?? []).map((solver): Piece[] => {
		const score = describePuzzleScore(solver);
		const tone = solver.isOwn ? 'accent' : 'plain';
		return [
			{text: `${String(solver.place).padStart(2)} `, tone: 'muted'},
			{text: fitText(solver.name, width - score.length - 4), tone},
			{text: ` ${score}`, tone: 'muted'},
		];
	});
	return rows.length > 0 ? [headingPieces('Solvers', width, String(solvers?.total)), ...rows] : [];
}

export function endingRows(
	view: OpenPuzzleView,
	ending: PuzzleEnding,
	share: readonly string[],
	width: number,
	isLarge: boolean,
): Rows {
	const best = describePuzzleBest(view, ending) ?? 'Unranked, so it sets no best';
	const gap = isLarge ? [blankRow] : [];
	const solvers = solverRows(view, width);
	return [
		...(isLarge ? headlineRows('SOLVED', 'good') : []),
		headingPieces('SOLVED', width, describePuzzleScore(view), 'title', 'strong'),
		...wrapped(
			best && `${ending.isNewBest ? '★ ' : ''}${best}.`,
			width,
			ending.isNewBest ? 'accent' : 'plain',
		),
		...(share.length > 0
			? [
					...gap,
					headingPieces('Share', width, 'c copies it'),
					...share.flatMap((line) => wrapped(line, width, 'good')),
				]
			: []),
		...(solvers.length > 0 ? [...gap, ...solvers] : []),
	];
}
