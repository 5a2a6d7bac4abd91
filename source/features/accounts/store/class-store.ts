import type {Refusal} from '../../../engine/refusal.ts';
import {factsOf} from '../../../storage/accounts/account-files.ts';
import type {Pupil, SchoolClass} from '../../../storage/accounts/account-list.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {Directory} from '../../../storage/accounts/directory.ts';
import {Names} from '../../../storage/accounts/name-index.ts';
import {commitAccounts} from '../../../storage/accounts/pending-operations.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {StorageError} from '../../../storage/files/errors.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import type {ListedPupil} from '../classes/matching.ts';
import {ClassChanges} from './class-changes.ts';
import {withPass} from './links.ts';

export type ClassMember = Pupil & {readonly player: string};

type Register = {readonly classes: readonly SchoolClass[]; readonly pupils: readonly ClassMember[]};

type Imported = {
	/** Those who get an account, in the order of the list. */
	readonly added: readonly {readonly name: string; readonly className: string}[];
	readonly notes: readonly string[];
};

/** Who is in which class. Each change is one write. */
export class ClassStore {
	readonly #documents: Documents;
	readonly #names: Names;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
		this.#names = folder.shared(Names);
	}

	get #directory(): Directory {
		return directoryOf(this.#documents);
	}

	register(): Register {
		const directory = this.#directory;
		const {classes, pupils} = directory.list;
		return {classes, pupils: pupils.map((pupil) => ({...pupil, player: directory.playerOf(pupil.account)}))};
	}

	/** `hashes` are those of the newcomers' passes. Without them, it only tells what it would do. */
	import(rows: readonly ListedPupil[], now: number, hashes?: readonly string[]): Imported | Refusal {
		const changes = this.#changes(now);
		const refusal = changes.import(rows);
		if (refusal) {
			return refusal;
		}

		const {list, added, notes} = changes;
		if (hashes && hashes.length !== added.length) {
			throw new StorageError('another order has just made some of these accounts');
		}

		if (hashes) {
			const passes = added.map(({account}, index) => ({account, hash: hashes[index] as string}));
			// Closed in the same write, so that no pupil is ever on show to strangers.
			commitAccounts(this.#documents, {...list, passes: [...list.passes, ...passes], isClosed: true});
		}

		const classNames = new Map(list.classes.map(({id, name}) => [id, name]));
		return {
			notes,
			added: added.map(({fullName, classId}) => ({
				name: fullName,
				className: classNames.get(classId) ?? classId,
			})),
		};
	}

	/** With `as`, the players are that pupil. */
	add(className: string, players: readonly string[], now: number, as?: Pupil): void {
		const changes = this.#changes(now);
		if (as) {
			for (const player of players) {
				changes.join(player, as);
			}
		}

		changes.add(className, as ? [this.#directory.playerOf(as.account)] : players);
		commitAccounts(this.#documents, {...changes.list, isClosed: true});
	}

	/** Those of some players who have stored nothing but settings. */
	idleAmong(players: readonly string[]): string[] {
		const {hasGames, hasBelongings} = factsOf(this.#documents);
		return players.filter(
			(player) => !this.#directory.accountsOf(player).some((id) => hasGames(id) || hasBelongings(id)),
		);
	}

	setPasses(passes: readonly {readonly player: string; readonly hash: string}[]): void {
		let directory = this.#directory;
		for (const {player, hash} of passes) {
			directory = new Directory(withPass(directory, player, hash));
		}

		commitAccounts(this.#documents, directory.list);
	}

	#changes(now: number): ClassChanges {
		return new ClassChanges(this.#directory, this.#names, factsOf(this.#documents), now);
	}
}
