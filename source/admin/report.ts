import type {GameRecord} from '../engine/game/record.ts';

export type Row = Readonly<Record<string, string | number | boolean | null>>;
export type ReportTable = {readonly columns: readonly string[]; readonly rows: readonly Row[]};

/** What an order answers with. It is plain data, to which a feature may add. */
export interface Report {
	/** For people. */
	readonly lines?: readonly string[];
	/** For programs: it is printed as JSON or CSV. */
	readonly table?: ReportTable;
	/** For standard error. The order has been carried out all the same. */
	readonly warnings?: readonly string[];
	/** A game to review, with the player whose side is meant. */
	readonly game?: {readonly record: GameRecord; readonly player: string};
}

export function say(...lines: string[]): Report {
	return {lines};
}
