import {fitText, textWidth} from '../../../../terminal/output/text-width.ts';
import type {Size} from '../../../../terminal/terminal.ts';
import {headingPieces} from '../../../../ui/components/rows.ts';
import type {Piece} from '../../../../ui/piece.ts';
import type {Tone} from '../../../../ui/theme.ts';
import type {PairingView, TournamentView} from '../../protocol/tournaments.ts';
import {bracketOrder} from '../../scoring/tournaments/knockout.ts';
import type {Column} from './columns.ts';
import {spaces} from './columns.ts';
import type {Viewer} from './lists.ts';
import {longestName} from './lists.ts';

const narrowestName = 9;
/** The line from a name to the next round. */
const jointWidth = 3;

/** Who has reached each place of a round, counted from 0. The round after the final has the winner's place. */
function placesOf(
	{rounds, plannedRounds = 0, players}: TournamentView,
	round: number,
): (number | undefined)[] {
	return round === 0
		? bracketOrder(plannedRounds).map((seed) => (seed < players ? seed : undefined))
		: Array.from({length: 2 ** (plannedRounds - round)}, (_, place) => {
				const pairing = rounds[round - 1]?.[place];
				return pairing?.players[pairing.winner ?? -1]?.entrant;
			});
}

/** One round of the bracket, as it is drawn. */
type RoundColumn = {
	readonly round: number;
	readonly nameWidth: number;
	readonly isLast: boolean;
	/** The row of a place in this round. */
	rowOf(place: number): number;
	/** The row of a game's winner in the next round. */
	winnerRowOf(game: number): number;
};

function nameAt({standings}: TournamentView, round: number, entrant: number | undefined): string {
	if (entrant === undefined) {
		return round === 0 ? 'bye' : '';
	}

	return standings.find((standing) => standing.entrant === entrant)?.name ?? '';
}

function nameTone(
	{view, own}: Viewer,
	round: number,
	entrant: number | undefined,
	pairing: PairingView | undefined,
): Tone {
	const isDecided = pairing && pairing.state !== 'playing' && pairing.state !== 'waiting';
	const isOut = isDecided && pairing.players[pairing.winner ?? -1]?.entrant !== entrant;
	if (entrant === undefined || isOut) {
		return 'muted';
	}

	if (entrant === own) {
		return 'accent';
	}

	return round === (view.plannedRounds ?? 0) ? 'strong' : 'plain';
}

/** What follows a name: a line up to the joint. The last round has no joint, so only an empty place has a line. */
function lineAfter(name: string, {nameWidth, isLast}: RoundColumn): string {
	if (name === '') {
		return '─'.repeat(nameWidth + (isLast ? 0 : 1));
	}

	return isLast ? '' : ' '.padEnd(nameWidth - textWidth(name) + 1, '─');
}

/** One row of the line that joins a game's two players to its winner. */
function jointAt({rowOf, winnerRowOf}: RoundColumn, game: number, y: number): string {
	const [top, bottom] = [rowOf(2 * game), rowOf(2 * game + 1)];
	if (game < 0 || y > bottom) {
		return ' ';
	}

	if (y === winnerRowOf(game)) {
		return y === top ? '┬' : '├';
	}

	if (y === top) {
		return '╮';
	}

	return y === bottom ? '╯' : '│';
}

function roundRows(viewer: Viewer, column: RoundColumn, height: number): Piece[][] {
	const {round, nameWidth, isLast, rowOf} = column;
	const places = placesOf(viewer.view, round);
	return Array.from({length: height}, (_, y): Piece[] => {
		const place = places.findIndex((_, index) => rowOf(index) === y);
		const game = places.findLastIndex((_, index) => index % 2 === 0 && rowOf(index) <= y) / 2;
		const pairing = viewer.view.rounds[round]?.[game];
		const tone = pairing?.state === 'playing' ? 'good' : 'border';
		const joint: Piece[] = isLast ? [] : [{text: `${jointAt(column, game, y)} `, tone}];
		if (place < 0) {
			return [spaces(nameWidth + (isLast ? 0 : 1)), ...joint];
		}

		const entrant = places[place];
		const name = fitText(nameAt(viewer.view, round, entrant), nameWidth).trimEnd();
		return [
			{text: name, tone: nameTone(viewer, round, entrant, pairing)},
			{text: lineAfter(name, column), tone},
			...joint,
		];
	});
}

/** A knock-out from left to right. Short of room, it leaves out the rounds that are over, and then the last ones. */
export function bracketColumn(viewer: Viewer, room: Size): Column {
	const {view} = viewer;
	const {plannedRounds = 0} = view;
	const height = room.rows - 1;
	const mostShown = Math.floor(
		(room.columns + jointWidth) / (Math.min(narrowestName, longestName(view)) + jointWidth),
	);
	let first = 0;
	while (
		first < view.round - 1 &&
		(plannedRounds - first >= mostShown || 2 ** (plannedRounds - first) > height)
	) {
		first++;
	}

	const shown = Math.min(mostShown, plannedRounds - first + 1);
	const nameWidth = Math.min(
		Math.max(6, longestName(view)),
		Math.floor((room.columns + jointWidth) / shown) - jointWidth,
	);
	const starters = 2 ** (plannedRounds - first);
	// With room, a winner stands between the two players. Without, they stand level with the upper one.
	const isSpaced = 2 * starters - 1 <= height;
	const rowOf = (depth: number, place: number): number =>
		isSpaced ? (2 * place + 1) * 2 ** depth - 1 : place * 2 ** depth;
	const rowCount = isSpaced ? 2 * starters - 1 : starters;
	const columns = Array.from({length: shown}, (_, depth) =>
		roundRows(
			viewer,
			{
				round: first + depth,
				nameWidth,
				isLast: depth === shown - 1,
				rowOf: (place) => rowOf(depth, place),
				winnerRowOf: (game) => rowOf(depth + 1, game),
			},
			rowCount,
		),
	);
	const rows = Array.from({length: rowCount}, (_, y) => columns.flatMap((column) => column[y] ?? []));
	const width = shown * (nameWidth + jointWidth) - jointWidth;
	return {width, rows, top: [headingPieces('Bracket', width, first > 0 ? `from round ${first + 1}` : '')]};
}
