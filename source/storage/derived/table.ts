import type {Format} from '../files/format.ts';
import type {DataFolder} from '../store-part.ts';
import type {NeedsRebuild} from './long-work.ts';

type TableKind<Value> = {
	readonly format: Format<Value>;
	readonly empty: Value;
	/** A kind of table has a file for each key, such as a player, a set of rules or an event. */
	fileOf(key: string): string;
	/** For a missing file: how to bring it back, or nothing if it never held anything. */
	rebuildOf?(folder: DataFolder, key: string): NeedsRebuild | undefined;
	beforeWrite?(folder: DataFolder, key: string): void;
};

/** Files that follow from the finished games. Every one of them is read and changed through this. */
export class Table<Value extends object> {
	readonly kind: TableKind<Value>;

	constructor(kind: TableKind<Value>) {
		this.kind = kind;
	}

	/** Throws for a file that cannot be read, and `NeedsRebuild` for one that is lost. */
	load(folder: DataFolder, key: string): Value {
		const {format, empty, fileOf, rebuildOf} = this.kind;
		const value = folder.documents.readToChange(fileOf(key), format);
		const rebuild = value ? undefined : rebuildOf?.(folder, key);
		if (rebuild) {
			throw rebuild;
		}

		return value ?? empty;
	}

	/** The same, but a file that cannot be read is reported, and counts as empty. */
	read(folder: DataFolder, key: string): Value {
		const {empty, fileOf} = this.kind;
		return folder.documents.tellingWhy(fileOf(key), () => this.load(folder, key)) ?? empty;
	}

	/** Nothing is written if the change gives back what it was given. */
	change(folder: DataFolder, key: string, change: (value: Value) => Value): void {
		const {format, fileOf, beforeWrite} = this.kind;
		const before = this.load(folder, key);
		const after = change(before);
		if (after !== before) {
			beforeWrite?.(folder, key);
			folder.documents.write(fileOf(key), format, after);
		}
	}
}
