import type {ExportSource} from '../../admin/exports/source.ts';
import type {ReportTable, Row} from '../../admin/report.ts';
import type {Refusal} from '../../engine/refusal.ts';
import type {Unreadable} from '../../storage/server/admin-store.ts';
import type {SendableField} from '../arguments/fields.ts';
import type {OrderDefinition} from './order.ts';

/** A table with columns of its own, and what its reader should know of the rows. */
export type WarnedTable = ReportTable & {readonly warnings: readonly string[]};

/** One table of `admin export`. */
export type ExportTable = {
	readonly name: string;
	/** With spaces between them. A table whose columns vary gives them with its rows. */
	readonly columns?: string;
	/** Flags that go only with this table, each under its own name. */
	readonly flags?: Readonly<Record<string, SendableField<unknown>>>;
	/** Its rows depend on no game's file, so none is looked for. */
	readonly needsNoGames?: boolean;
	/** Whether its rows depend on a game's file that cannot be read. By default they do. */
	needs?(file: Unreadable): boolean;
	/** A warning about such a file that it does not need. */
	warnOf?(file: Unreadable): string;
	/** `choices` has the values of its flags. */
	rows(source: ExportSource, choices: object): Promise<Row[] | WarnedTable | Refusal>;
};

/** What a feature adds to `admin`. */
export type OrdersPart = {
	readonly orders?: readonly OrderDefinition[];
	readonly tables?: readonly ExportTable[];
};
