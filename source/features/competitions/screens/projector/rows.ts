import {fitText, textWidth} from '../../../../terminal/output/text-width.ts';
import type {Size} from '../../../../terminal/terminal.ts';
import {meterPieces} from '../../../../ui/components/bars.tsx';
import {clamp} from '../../../../ui/keys/key.ts';
import type {Piece} from '../../../../ui/piece.ts';
import type {Tone} from '../../../../ui/theme.ts';
import type {ProjectorRow, ProjectorView} from '../../protocol/projector.ts';
import type {Placed} from '../podium.ts';

/** Lays cells out in columns, down and then across. What does not fit is counted in the last place. */
function inGrid(cells: readonly Piece[][], room: Size, cellWidth: number): Piece[][] {
	const columns = Math.max(1, Math.floor(room.columns / cellWidth));
	const most = columns * Math.max(1, room.rows);
	const shown =
		cells.length > most
			? [...cells.slice(0, most - 1), [{text: `and ${cells.length - most + 1} more`, tone: 'muted'} as const]]
			: cells;
	const height = Math.ceil(shown.length / columns);
	return Array.from({length: height}, (_, row) =>
		Array.from({length: columns}, (_, column) => shown[column * height + row] ?? []).flat(),
	);
}

function nameTone({isOnline}: Pick<ProjectorRow, 'isOnline'>, isChosen: boolean): Tone {
	if (isChosen) {
		return 'cursor';
	}

	return isOnline ? 'strong' : 'muted';
}

/** The names of those who have come. */
export function arrivalRows(
	pupils: readonly Pick<ProjectorRow, 'player' | 'name' | 'isOnline'>[],
	room: Size,
	chosen: string | undefined,
): Piece[][] {
	const width = Math.max(8, ...pupils.map(({name}) => textWidth(name))) + 2;
	const cells = pupils.map((pupil): Piece[] => [
		{text: fitText(pupil.name, width - 2), tone: nameTone(pupil, pupil.player === chosen)},
		{text: '  ', tone: 'plain'},
	]);
	return inGrid(cells, room, width);
}

const narrowestCell = 26;

/** Everybody's place, progress and mark, in as few columns as the room allows. */
export function progressRows(
	{rows, games}: ProjectorView,
	room: Size,
	chosen: string | undefined,
): Piece[][] {
	const columns = clamp(
		Math.ceil(rows.length / Math.max(1, room.rows)),
		1,
		Math.max(1, Math.floor(room.columns / narrowestCell)),
	);
	const width = Math.floor(room.columns / columns);
	const gap = columns > 1 ? 3 : 0;
	const nameWidth = Math.min(Math.max(4, ...rows.map(({name}) => textWidth(name))), width - gap - 13);
	const cells = rows.map((row): Piece[] => [
		{text: `${row.rank ?? ''}`.padStart(3).concat(' '), tone: (row.rank ?? 4) <= 3 ? 'accent' : 'muted'},
		{
			text: fitText(row.name, nameWidth),
			tone: nameTone({isOnline: row.isOnline || row.progress >= games}, row.player === chosen),
		},
		{text: ' ', tone: 'plain'},
		...meterPieces(
			{share: row.progress / games, tone: row.progress >= games ? 'good' : 'title'},
			width - gap - nameWidth - 11,
		),
		{text: (row.mark?.toFixed(1) ?? '').padStart(6) + ' '.repeat(gap), tone: 'plain'},
	]);
	return inGrid(cells, room, width);
}

/** Those who have finished a game, for the podium. */
export function placedIn({rows}: ProjectorView): Placed[] {
	return rows
		.filter(({progress}) => progress >= 1)
		.map(({rank, name, mark}) => ({rank, name, result: `${mark?.toFixed(1)} shots`}));
}
