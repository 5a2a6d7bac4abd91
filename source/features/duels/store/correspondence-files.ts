import type {GameRecord} from '../../../engine/game/record.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {readOpen} from '../../../storage/games/game-files.ts';
import type {CorrespondenceName} from '../../../storage/games/game-paths.ts';
import {correspondenceOwner, openName, parseCorrespondenceName} from '../../../storage/games/game-paths.ts';
import type {DataFolder} from '../../../storage/store-part.ts';

const idIn = (name: string): string => name.slice(0, name.indexOf('.'));

/** Finds open correspondence duels by the names of their files. Only the one server of a folder adds any. */
export class CorrespondenceFiles {
	readonly #documents: Documents;
	/** It may still have names whose duels have ended. */
	#known: string[] | undefined;
	/** The folder as it was last listed. A server's start asks three times. */
	#listed: {readonly files: readonly string[]; readonly duels: readonly CorrespondenceName[]} | undefined;

	constructor({documents}: DataFolder) {
		this.#documents = documents;
	}

	get #names(): string[] {
		return this.#known ?? this.#take(this.#documents.listBackwards(correspondenceOwner));
	}

	/** To be called once a duel has been saved. It has a new name if it was joined by its code, or its deadline has moved. */
	noteSaved(record: GameRecord): void {
		const name = openName(record);
		if (!this.#names.includes(name)) {
			for (const former of this.#names.filter((other) => idIn(other) === record.id)) {
				this.#remove(former);
			}

			this.#known = [...this.#names.filter((other) => idIn(other) !== record.id), name];
		}
	}

	/** Every duel, as the folder stands now. */
	all(): readonly CorrespondenceName[] {
		const files = this.#documents.listBackwards(correspondenceOwner);
		if (files !== this.#listed?.files) {
			this.#listed = {files, duels: this.#take(files).map(parseCorrespondenceName)};
		}

		return this.#listed.duels;
	}

	withId(id: string): GameRecord | undefined {
		return this.#read(this.#names.filter((name) => name.startsWith(`${id}.`))).findLast(
			(record) => record.id === id,
		);
	}

	/** The duel that waits for whoever comes with the start of its id. */
	withCode(code: string): GameRecord | undefined {
		const isWanted = (name: string): boolean =>
			name.startsWith(code) && parseCorrespondenceName(name).accounts.length === 1;
		return this.#read(this.#names.filter(isWanted))[0];
	}

	of(accounts: readonly string[]): GameRecord[] {
		// Looking for the text first spares most names from being parsed.
		const has = (name: string, account: string): boolean =>
			name.includes(account) && parseCorrespondenceName(name).accounts.includes(account);
		return this.#read(this.#names.filter((name) => accounts.some((account) => has(name, account))));
	}

	#read(names: readonly string[]): GameRecord[] {
		return readOpen(this.#documents, correspondenceOwner, names);
	}

	#take(files: readonly string[]): string[] {
		// Sorted, a duel's name follows any former one, which a crash may have left behind.
		const names = files.map((file) => file.slice(correspondenceOwner.length + 1, -'.json'.length)).reverse();
		const isFormer = (name: string, index: number): boolean =>
			names[index + 1]?.startsWith(`${idIn(name)}.`) === true;
		for (const name of names.filter(isFormer)) {
			this.#remove(name);
		}

		this.#known = names.filter((name, index) => !isFormer(name, index));
		return this.#known;
	}

	#remove(name: string): void {
		const file = `${correspondenceOwner}/${name}.json`;
		this.#documents.tellingWhy(file, () => this.#documents.remove(file));
	}
}
