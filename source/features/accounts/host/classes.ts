import {isSameName} from '../../../common/player-names.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {firstClass, type SchoolClass} from '../../../storage/accounts/account-list.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {allClasses, chooseClass} from '../classes/class-names.ts';
import type {ClassMember} from '../store/class-store.ts';

/** Something that may be one class's alone, such as a competition. */
export type ForClass = {
	/** A class's id, or `all`. Unset, it dates from when the server had one class or none. */
	readonly classId?: string;
};

/** Who is in which class, and so what is for whom. */
export class Classes {
	all: readonly SchoolClass[] = [];
	/** By player. */
	pupils: ReadonlyMap<string, ClassMember> = new Map();
	readonly #storage: ServerStorage;
	readonly #listeners: (() => void)[] = [];
	readonly #belongings: (() => Promise<readonly ForClass[]>)[] = [];

	constructor(storage: ServerStorage) {
		this.#storage = storage;
	}

	async load(): Promise<void> {
		const {classes, pupils} = await this.#storage.classes.register();
		const hadAny = this.all.length > 0;
		this.all = classes;
		this.pupils = new Map(pupils.map((pupil) => [pupil.player, pupil]));
		for (const listener of hadAny || classes.length > 0 ? this.#listeners : []) {
			listener();
		}
	}

	/** Calls back whenever somebody may have changed class. */
	watch(listener: () => void): void {
		this.#listeners.push(listener);
	}

	/** A class that has any of these is in use, even with no pupils. */
	addBelongings(list: () => Promise<readonly ForClass[]>): void {
		this.#belongings.push(list);
	}

	async #inUse(): Promise<SchoolClass[]> {
		const belongings = await Promise.all(this.#belongings.map((list) => list()));
		const things = [...this.pupils.values(), ...belongings.flat()];
		const ids = new Set(things.map(({classId = firstClass.id}) => classId));
		return this.all.filter(({id}) => ids.has(id));
	}

	find(name: string): SchoolClass | Refusal {
		const advice = this.all.length > 0 ? chooseClass(this.all) : '"admin class import" makes one';
		return (
			this.all.find((other) => isSameName(other.name, name.normalize('NFC').trim())) ??
			refuse(`There is no class called ${quote(name)}; ${advice}`)
		);
	}

	/** Whom the admin means by `--class`, or by leaving it out. */
	async choose(typed: string | undefined): Promise<ForClass | Refusal> {
		if (typed === undefined) {
			const inUse = await this.#inUse();
			const [only = this.all[0], another] = inUse;
			if (another) {
				return refuse(`There are several classes; with --class, ${chooseClass(inUse)}, or ${allClasses}`);
			}

			return only && only.id !== firstClass.id ? {classId: only.id} : {};
		}

		const found = isSameName(typed, allClasses) ? {id: allClasses} : this.find(typed);
		return isRefusal(found) ? found : {classId: found.id};
	}

	/** What was made before there were several classes is for the first, and for those who are in none. */
	isFor({classId}: ForClass, player: string | undefined): boolean {
		const own = player === undefined ? undefined : this.pupils.get(player)?.classId;
		if (classId === undefined) {
			return own === undefined || own === firstClass.id;
		}

		return classId === allClasses || classId === own;
	}

	/** When a pupil became one of those whom it is for. */
	joinedAt({classId}: ForClass, player: string): number {
		const pupil = this.pupils.get(player);
		return (classId === allClasses ? pupil?.listedAt : pupil?.since) ?? 0;
	}

	/** The pupils whom something is for, in the order of their names. */
	pupilsFor(thing: ForClass): ClassMember[] {
		return [...this.pupils.values()]
			.filter(({player}) => this.isFor(thing, player))
			.sort((one, other) => one.fullName.localeCompare(other.fullName));
	}
}
