import type {ReactElement} from 'react';
import {isOnServer} from '../../client/text/player.ts';
import type {Placed, Ranking} from '../../scoring/scores.ts';
import {fitText} from '../../terminal/output/text-width.ts';
import {useShell} from '../context.ts';
import {Panel} from './panel.tsx';
import {Line} from './text.tsx';

export type Column<Entry> = readonly [
	heading: string,
	width: number,
	print: (entry: Entry) => string | number,
];

export type RankedTableProps<Entry> = {
	readonly title: string;
	readonly ranking: Ranking<Entry>;
	readonly width: number;
	/** Those that do not fit are dropped, from the right. */
	readonly columns: readonly Column<Entry>[];
	readonly empty: string;
	readonly nameWidth?: number;
};

export function RankedTable<Entry extends {name: string}>({
	title,
	ranking,
	width,
	columns,
	empty,
	nameWidth = 21,
}: RankedTableProps<Entry>): ReactElement {
	const isServer = isOnServer(useShell().session);
	let room = width - 4 - 6 - nameWidth;
	const shown = columns.filter(([, size]) => {
		room -= size;
		return room >= 0;
	});
	const row = (place: string, name: string, cell: (column: Column<Entry>) => string | number): string =>
		`${place.padStart(5)} ${fitText(name, nameWidth)}${shown.map((column) => String(cell(column)).padStart(column[1])).join('')}`;
	const line = (entry: Placed<Entry>, index: number): ReactElement => {
		// Locally every score is the player's own, so there is nothing to pick out.
		const isPicked = entry.isOwn && isServer;
		const tone = entry.rank === 1 ? 'strong' : 'plain';
		return (
			<Line key={index} tone={isPicked ? 'accent' : tone}>
				{row(`${isPicked ? '›' : ''}${entry.rank}`, entry.name, ([, , print]) => print(entry))}
			</Line>
		);
	};

	return (
		<Panel title={title} width={width}>
			<Line tone="muted">
				{ranking.top.length === 0 ? empty : row('Rank', 'Name', ([heading]) => heading)}
			</Line>
			{ranking.top.map(line)}
			{ranking.below && line(ranking.below, ranking.top.length)}
		</Panel>
	);
}
