import type {TournamentView} from '../../../protocol/tournaments/views.ts';
import {bracketOrder} from '../../../scoring/tournaments/knockout.ts';
import {fitText, textWidth} from '../../../terminal/output/text-width.ts';
import type {Size} from '../../../terminal/terminal.ts';
import {headingPieces} from '../../components/rows.ts';
import type {Piece} from '../../paint.ts';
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

/** A knock-out from left to right. Short of room, it leaves out the rounds that are over, and then the last ones. */
export function bracketColumn({view, own}: Viewer, room: Size): Column {
	const {plannedRounds = 0, rounds, standings} = view;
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
	const names = new Map(standings.map(({entrant, name}) => [entrant, name]));
	const rows = Array.from({length: isSpaced ? 2 * starters - 1 : starters}, (): Piece[] => []);
	for (let depth = 0; depth < shown; depth++) {
		const round = first + depth;
		const places = placesOf(view, round);
		for (const [y, row] of rows.entries()) {
			const place = places.findIndex((_, index) => rowOf(depth, index) === y);
			const game = places.findLastIndex((_, index) => index % 2 === 0 && rowOf(depth, index) <= y) / 2;
			const pairing = rounds[round]?.[game];
			const lineTone = pairing?.state === 'playing' ? 'good' : 'border';
			const entrant = places[place];
			const isOut =
				pairing &&
				pairing.state !== 'playing' &&
				pairing.state !== 'waiting' &&
				pairing.players[pairing.winner ?? -1]?.entrant !== entrant;
			const name = fitText(
				entrant === undefined ? (round === 0 ? 'bye' : '') : (names.get(entrant) ?? ''),
				nameWidth,
			).trimEnd();
			const isLast = depth === shown - 1;
			const tone =
				entrant === undefined || isOut
					? 'muted'
					: entrant === own
						? 'accent'
						: round === plannedRounds
							? 'strong'
							: 'plain';
			const line = (name === '' ? '' : ' ').padEnd(nameWidth - textWidth(name) + (isLast ? 0 : 1), '─');
			row.push(
				...(place < 0
					? [spaces(nameWidth + (isLast ? 0 : 1))]
					: [
							{text: name, tone} as const,
							{text: isLast && name !== '' ? '' : line, tone: lineTone} as const,
						]),
			);
			if (!isLast) {
				const [top, middle, bottom] = [
					rowOf(depth, 2 * game),
					rowOf(depth + 1, game),
					rowOf(depth, 2 * game + 1),
				];
				const joint = y === middle ? (y === top ? '┬' : '├') : y === top ? '╮' : y === bottom ? '╯' : '│';
				row.push({text: game < 0 || y > bottom ? '  ' : `${joint} `, tone: lineTone});
			}
		}
	}

	const width = shown * (nameWidth + jointWidth) - jointWidth;
	return {width, rows, top: [headingPieces('Bracket', width, first > 0 ? `from round ${first + 1}` : '')]};
}
