// What importing a list, or adding players to a class, does to the account list.

import {fitName, isSameName, nameChoices} from '../../../common/player-names.ts';
import {NameSet} from '../../../engine/accounts/similar-names.ts';
import {quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {AccountFacts, AccountList, Pupil, SchoolClass} from '../../../storage/accounts/account-list.ts';
import {firstClass} from '../../../storage/accounts/account-list.ts';
import type {Directory} from '../../../storage/accounts/directory.ts';
import type {Names} from '../../../storage/accounts/name-index.ts';
import {allClasses, chooseClass, reservedName} from '../classes/class-names.ts';
import {areMostOf, type ListedPupil, matchPupils, nameKey, wordsOf} from '../classes/matching.ts';
import {withGivenName} from './links.ts';

/** Changes a list step by step. Nothing is saved. */
export class ClassChanges {
	list: AccountList;
	/** The new accounts, which have no pass yet. */
	readonly added: Pupil[] = [];
	/** Sentences about all else that was changed, or is worth a look. */
	readonly notes: string[] = [];
	readonly #directory: Directory;
	/** By player. */
	readonly #names: ReadonlyMap<string, string>;
	/** By `nameKey`: the players whose names the admin gave. */
	readonly #fixed = new Map<string, [player: string, name: string][]>();
	readonly #facts: AccountFacts;
	readonly #taken: NameSet;
	readonly #now: number;

	constructor(directory: Directory, names: Names, facts: AccountFacts, now: number) {
		this.list = directory.list;
		this.#directory = directory;
		this.#names = names.all();
		this.#facts = facts;
		this.#taken = new NameSet([], (name) => this.#names.get(names.holdersOf(name).at(-1) ?? ''));
		for (const [player, name] of this.#names) {
			if (directory.fixedNameOf(player) !== undefined) {
				this.#fixed.set(nameKey(name), [...(this.#fixed.get(nameKey(name)) ?? []), [player, name]]);
			}
		}

		this.#now = now;
	}

	import(rows: readonly ListedPupil[]): Refusal | undefined {
		const {pupils, classes} = this.list;
		const matches = matchPupils(rows, pupils, classes);
		const problem = this.#problemWith(rows, matches);
		if (problem) {
			return problem;
		}

		this.#beginNewYear(rows, matches);
		const whole = new NameSet(rows.map(({name}) => name));
		const usualClass = (this.#classesWithPupils()[0] ?? classes[0] ?? firstClass).name;
		for (const row of rows) {
			const known = matches.get(row);
			const classId =
				known && row.className === undefined ? known.classId : this.#classId(row.className ?? usualClass);
			const pupil = known ? this.#renamed(known, row.name, whole) : this.#newcomer(row.name, classId, whole);
			const {schoolId = pupil.schoolId, address = pupil.address} = row;
			this.#keep({...pupil, classId, schoolId, address});
			if (known && known.classId !== classId) {
				this.notes.push(`${pupil.fullName} moves to ${row.className}.`);
			}
		}

		return undefined;
	}

	/** Their names are fixed, as any pupil's is. */
	add(className: string, players: readonly string[]): void {
		const classId = this.#classId(className);
		for (const player of players) {
			const name = this.#names.get(player) ?? fitName(player);
			this.#keep({...(this.#pupilOf(player) ?? {account: player, fullName: name, name}), classId});
			if (this.#directory.fixedNameOf(player) === undefined) {
				this.#giveName(player, name);
			}
		}
	}

	/** Makes a player one with a pupil, whose name and pass they have from then on. */
	join(player: string, pupil: Pupil): void {
		const accounts = this.#directory.accountsOf(player);
		const isOthers = ({account}: {readonly account: string}): boolean => !accounts.includes(account);
		const {links, passes, pupils, names} = this.list;
		this.list = {
			...this.list,
			links: [...links, {account: player, into: pupil.account, hadGames: true, wasInUse: true}],
			passes: passes.filter(isOthers),
			pupils: pupils.filter(isOthers),
			names: names.filter(isOthers),
		};
		// The pupil had a number only because this player had the name.
		if (isSameName(this.#names.get(player) ?? player, pupil.fullName)) {
			this.#giveName(pupil.account, pupil.fullName);
			this.#keep({...pupil, name: pupil.fullName});
		}
	}

	#classesWithPupils(): SchoolClass[] {
		const {classes, pupils} = this.list;
		return classes.filter(({id}) => pupils.some(({classId}) => classId === id));
	}

	#problemWith(rows: readonly ListedPupil[], matches: ReadonlyMap<ListedPupil, Pupil>): Refusal | undefined {
		const classes = this.#classesWithPupils();
		if (rows.some(({className}) => className?.toLowerCase() === allClasses)) {
			return reservedName;
		}

		const homeless = rows.find((row) => row.className === undefined && !matches.has(row));
		if (homeless && classes.length > 1) {
			return refuse(
				`Nothing says which class ${homeless.name} is in; ${chooseClass(classes)} with --class, or name a new one`,
			);
		}

		// Two schools' ids, or two systems', may overlap. That must not give a child another's games.
		for (const [row, {account, fullName}] of matches) {
			const words = wordsOf(`${fullName} ${this.#names.get(account) ?? fullName}`);
			if (!wordsOf(row.name).some((word) => words.includes(word))) {
				return refuse(
					`${row.name} has the id or address of ${fullName}, so nobody was imported. If they are one pupil, use "admin rename" first`,
				);
			}
		}

		return undefined;
	}

	/** Where a list moves a whole class on, this year's 7A must not inherit last year's marks and leavers. */
	#beginNewYear(rows: readonly ListedPupil[], matches: ReadonlyMap<ListedPupil, Pupil>): void {
		const {pupils, classes} = this.list;
		const moving = [...matches]
			.filter(([{className}, {classId}]) => className !== undefined && this.#find(className)?.id !== classId)
			.map(([, pupil]) => pupil);
		if (!classes.some(({id, name}) => name !== firstClass.name && areMostOf(moving, id, pupils))) {
			return;
		}

		const staying = [...matches.values()].filter((pupil) => !moving.includes(pupil));
		const filled = new Set(rows.flatMap(({className}) => (className && this.#find(className)) || []));
		for (const old of [...filled].filter(({id}) => !areMostOf(staying, id, pupils))) {
			const name =
				nameChoices(fitName(old.name, ' old'), old.id).find((other) => !this.#find(other)) ?? old.id;
			const renamed = this.list.classes.map((other) => (other === old ? {...old, name} : other));
			this.list = {...this.list, classes: renamed};
			this.notes.push(
				`${old.name} begins afresh. Its marks, and any pupils who are not listed, stay in ${quote(name)}.`,
			);
		}
	}

	#newcomer(fullName: string, classId: string, whole: NameSet): Pupil {
		// Anybody can choose a name, so only one that the admin gave says who a player is.
		const [player, given] = this.#fixed.get(nameKey(fullName))?.find(([id]) => !this.#pupilOf(id)) ?? [];
		if (player !== undefined && given !== undefined) {
			this.notes.push(
				`${given} is a player already, and joins the class. "admin pass" gives a player a pass.`,
			);
			return {account: player, fullName, name: given, classId};
		}

		const account = this.#facts.newAccount();
		const namesake = this.#taken.find(fullName);
		const pupil = {account, fullName, name: this.#fit(account, fullName, whole), classId};
		this.added.push(pupil);
		if (namesake !== undefined) {
			this.notes.push(
				`${fullName} plays as ${pupil.name}, since another player is called ${namesake}. If they are one, see "admin class add --as".`,
			);
		}

		return pupil;
	}

	#renamed(pupil: Pupil, fullName: string, whole: NameSet): Pupil {
		if (nameKey(pupil.fullName) === nameKey(fullName)) {
			return pupil;
		}

		const player = this.#directory.playerOf(pupil.account);
		const keepsName = this.#directory.accountsOf(player).some(this.#facts.hasGames);
		const name = keepsName ? pupil.name : this.#fit(player, fullName, whole);
		const kept = keepsName ? ' in exports. "admin rename" changes the name that they play under' : '';
		this.notes.push(`${pupil.fullName} becomes ${fullName}${kept}.`);
		return {...pupil, fullName, name};
	}

	/** Gives a name for the screen. A shortened one never takes the place of another listed pupil's `whole` name. */
	#fit(account: string, fullName: string, whole: NameSet): string {
		const isFree = (name: string): boolean =>
			(name === fullName || !whole.has(name)) && this.#taken.claim(name);
		const shortened = fitName(fullName);
		const name = isFree(shortened)
			? shortened
			: (nameChoices(fullName, account).find(isFree) ?? fitName(account));
		this.#giveName(account, name);
		return name;
	}

	#giveName(account: string, name: string): void {
		this.list = withGivenName({list: this.list}, account, name);
	}

	#pupilOf(player: string): Pupil | undefined {
		return this.list.pupils.find(({account}) => this.#directory.playerOf(account) === player);
	}

	#keep(pupil: Pupil): void {
		const others = this.list.pupils.filter(({account}) => account !== pupil.account);
		const before = this.list.pupils.find(({account}) => account === pupil.account);
		const since = before?.classId === pupil.classId ? before.since : this.#now;
		const listedAt = before ? before.listedAt : this.#now;
		this.list = {...this.list, pupils: [...others, {...pupil, listedAt, since}]};
	}

	#find(className: string): SchoolClass | undefined {
		return this.list.classes.find(({name}) => isSameName(name, className));
	}

	/** Makes the class if there is none of that name. */
	#classId(name: string): string {
		const known = this.#find(name);
		if (known) {
			return known.id;
		}

		const {classes} = this.list;
		const id = classes.length === 0 ? firstClass.id : this.#facts.newAccount();
		this.list = {...this.list, classes: [...classes, {id, name}]};
		return id;
	}
}
