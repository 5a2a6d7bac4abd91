import {count} from '../../../../engine/notation/notation.ts';
import type {Size} from '../../../../terminal/terminal.ts';
import {blankRow} from '../../../../ui/components/rows.ts';
import {podiumRows} from '../podium.ts';
import {bracketColumn} from './bracket.ts';
import type {Column, Row} from './columns.ts';
import {columnGap, spaces} from './columns.ts';
import type {Viewer} from './lists.ts';
import {entrantsColumn, roundColumn, tableColumn} from './lists.ts';

type Page = {readonly name: string; columns(room: Size): Column[]};

const narrowestList = 34;
const widestList = 58;

function listWidth(columns: number): number {
	return Math.min(widestList, columns);
}

/** Two lists side by side, or the first alone in a narrow window. */
function twoLists(room: Size, left: (width: number) => Column, right: (width: number) => Column): Column[] {
	const half = listWidth(Math.floor((room.columns - columnGap) / 2));
	return half < narrowestList
		? [left(listWidth(room.columns))]
		: [left(half), right(listWidth(room.columns - columnGap - half))];
}

function podiumPage(viewer: Viewer): Page {
	const placed = viewer.view.standings.map(({rank, name, points, entrant}) => ({
		rank,
		name,
		result: viewer.view.format === 'knockout' ? '' : count(points, 'point'),
		isOwn: entrant === viewer.own,
	}));
	return {
		name: 'Podium',
		columns(room): Column[] {
			const podium = [...podiumRows(placed, room.columns), blankRow];
			const rest = {...room, rows: room.rows - podium.length};
			const below =
				viewer.view.format === 'knockout'
					? bracketColumn(viewer, rest)
					: tableColumn(viewer, listWidth(room.columns));
			const indent = (row: Row): Row => [spaces(Math.floor((room.columns - below.width) / 2)), ...row];
			// Only as much follows as fits. The next page has it all.
			const rows = [...below.top, ...below.rows].slice(0, Math.max(0, rest.rows)).map(indent);
			const isWorthShowing =
				rows.length >=
				below.top.length +
					Math.min(below.rows.length, viewer.view.format === 'knockout' ? Number.POSITIVE_INFINITY : 4);
			return [
				{width: room.columns, top: [], rows: isWorthShowing ? [...podium, ...rows] : podium.slice(0, -1)},
			];
		},
	};
}

function standingsPage(viewer: Viewer): Page {
	const {view} = viewer;
	const latestRound = (width: number): Column => roundColumn(viewer, view.round, width);
	if (view.format !== 'knockout') {
		return {
			name: 'Table',
			columns: (room): Column[] => twoLists(room, (width) => tableColumn(viewer, width), latestRound),
		};
	}

	return {
		name: 'Bracket',
		columns(room): Column[] {
			const bracket = bracketColumn(viewer, room);
			const left = room.columns - bracket.width - columnGap;
			return left < narrowestList ? [bracket] : [bracket, latestRound(listWidth(left))];
		},
	};
}

/** What there is to see of a tournament. The first page is what matters most just now. */
export function pagesOf(viewer: Viewer): Page[] {
	const {view} = viewer;
	if (view.round === 0) {
		return [{name: 'Players', columns: (room): Column[] => [entrantsColumn(viewer, room.columns)]}];
	}

	const rounds = view.rounds.map(
		(_, index): Page => ({
			name: `Round ${index + 1}`,
			columns: (room): Column[] => [roundColumn(viewer, index + 1, listWidth(room.columns))],
		}),
	);
	return [
		...(view.winners.length > 0 ? [podiumPage(viewer)] : []),
		standingsPage(viewer),
		...rounds.reverse(),
	];
}
