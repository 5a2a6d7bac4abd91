import type {Host} from '../../host/host.ts';
import type {ServerStorage} from '../../storage/storage.ts';

export const printTime = (time: number): string => new Date(time).toISOString();

/** What the rows of an export are read from. */
export type ExportSource = {
	readonly host: Host;
	readonly storage: ServerStorage;
	/** By player. */
	readonly names: ReadonlyMap<string, string>;
};
