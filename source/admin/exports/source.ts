import type {OnProgress} from '../../common/progress.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import type {ServerStorage} from '../../storage/storage.ts';

export const printTime = (time: number): string => new Date(time).toISOString();

/** What the rows of an export are read from. */
export type ExportSource = {
	readonly host: Host;
	readonly storage: ServerStorage;
	/** By player. */
	readonly names: ReadonlyMap<string, string>;
	readonly onProgress: OnProgress | undefined;
};

export function incomplete(why: string): Refusal {
	return refuse(`The export would not be complete: ${why.replace(/\.$/, '')}`);
}

export function cannotBeRead(files: readonly string[]): string {
	return `${files.join(', ')} cannot be read; restore from a backup, or move away to export without it`;
}
