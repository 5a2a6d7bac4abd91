import {onceEach} from '../../engine/once-each.ts';
import type {GameIndex} from '../../scoring/game-index.ts';
import {rowNumbers} from '../../scoring/scores.ts';
import type {DataFolder, DerivedFile} from '../store-part.ts';
import type {LongWork} from './long-work.ts';

type PlayerRow = {readonly player: string};

/** Tables with a row for each player, which follows from that player's game index. */
type PlayerRows<Row extends PlayerRow> = {
	/** The keys of the tables that these games count in. `isWhole` is false while the index lacks older games. */
	keysIn(gameIndex: GameIndex, isWhole: boolean): readonly string[];
	/** The keys of all the tables that there are. */
	keys(folder: DataFolder): readonly string[];
	/** Nothing if the player has no row, or it cannot be worked out yet. */
	rowOf(folder: DataFolder, key: string, player: string, gameIndex: GameIndex): Row | undefined;
	changeRows(folder: DataFolder, key: string, change: (rows: readonly Row[]) => readonly Row[]): void;
};

/** Numbering a table's rows takes as long as this many searches, and most tables change again before that. */
const searchesBeforeNumbering = 30;
const searchesOf = onceEach((_rows: readonly PlayerRow[]) => ({count: 0}));

function findRow<Row extends PlayerRow>(rows: readonly Row[], player: string): Row | undefined {
	return searchesOf(rows).count++ < searchesBeforeNumbering
		? rows.find((row) => row.player === player)
		: rows[rowNumbers(rows).get(player) ?? -1];
}

/** The rows with those of these players replaced, or the same list if none differs. */
function withRows<Row extends PlayerRow>(
	rows: readonly Row[],
	fresh: ReadonlyMap<string, Row | undefined>,
): readonly Row[] {
	// A row that was read from a file lacks the fields that are undefined.
	const isSame = (one: Row | undefined, other: Row | undefined): boolean =>
		JSON.stringify(one) === JSON.stringify(other);
	const changed = new Map([...fresh].filter(([player, row]) => !isSame(findRow(rows, player), row)));
	return changed.size === 0
		? rows
		: [
				...rows.filter(({player}) => !changed.has(player)),
				...[...changed.values()].flatMap((row) => row ?? []),
			];
}

export function fedByGameIndex<Row extends PlayerRow>(tables: PlayerRows<Row>): DerivedFile {
	return {
		followIndex(folder, player, gameIndex, isWhole): void {
			for (const key of tables.keysIn(gameIndex, isWhole)) {
				const row = tables.rowOf(folder, key, player, gameIndex);
				if (row) {
					tables.changeRows(folder, key, (rows) => withRows(rows, new Map([[player, row]])));
				}
			}
		},
		*rebuild(folder, players): LongWork {
			const played = players.flatMap(({gameIndex}) => tables.keysIn(gameIndex, true));
			for (const key of new Set([...tables.keys(folder), ...played])) {
				const fresh = new Map(
					players.map(({player, gameIndex}) => [player, tables.rowOf(folder, key, player, gameIndex)]),
				);
				tables.changeRows(folder, key, (rows) => withRows(rows, fresh));
				yield;
			}
		},
	};
}
