import {Observable} from '../../../common/observable.ts';
import {isSameName} from '../../../common/player-names.ts';
import {NameSet} from '../../../engine/accounts/similar-names.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {HostParts} from '../../../host/context.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {ForClass} from '../../accounts/feature.ts';
import type {Club, Pin, PinMember} from '../store/club-file.ts';
import type {Competition} from './competition.ts';
import {isRude} from './nicknames.ts';

/** So that one PIN cannot fill the disk with accounts. */
const mostPerPin = 500;
/** In milliseconds. */
const returnCodeLife = 5 * 60_000;

type Named = Pick<Competition, 'id'>;

/** Six digits that let one pupil back into the account that a PIN made, once. They are kept only in memory. */
type ReturnCode = {
	readonly digits: string;
	readonly competition: string;
	readonly player: string;
	readonly expires: number;
};

/** The competitions' PINs, and whom each lets in. */
export class Pins {
	/** The member who last came, or was removed. */
	readonly lastChanged = new Observable<PinMember | undefined>(undefined);
	readonly #host: HostParts<ServerStorage>;
	#all: readonly Pin[] = [];
	/** By player. */
	readonly #returnCodes = new Map<string, ReturnCode>();

	constructor(host: HostParts<ServerStorage>) {
		this.#host = host;
	}

	get returnCodes(): ReturnCode[] {
		const now = this.#host.resources.clock.elapsed();
		return [...this.#returnCodes.values()].filter(({expires}) => now < expires);
	}

	show({pins = []}: Club): void {
		this.#all = pins;
	}

	of({id}: Named): Pin | undefined {
		return this.#all.find((pin) => pin.id === id);
	}

	memberOf(competition: Named, player: string | undefined): PinMember | undefined {
		return this.of(competition)?.members.find((member) => member.player === player);
	}

	isIn(competition: Named, player: string | undefined): boolean {
		const member = this.memberOf(competition, player);
		return member !== undefined && !member.isRemoved;
	}

	removedAs(name: string): string[] {
		return this.#all
			.flatMap(({members}) => members)
			.filter(({removedName}) => removedName !== undefined && isSameName(removedName, name))
			.map(({player}) => player);
	}

	/** A competition is seen only by those whom it is for, and those who have come by its PIN. */
	isShownTo(competition: Named & ForClass, player: string | undefined): boolean {
		return (
			this.#host.offers.classes.isFor(competition, player) || this.memberOf(competition, player) !== undefined
		);
	}

	/** It is yet to be saved. */
	make({type, id}: Pick<Competition, 'type' | 'id'>): Pin {
		return {type, id, digits: this.#freeDigits(), isLocked: false, members: []};
	}

	/** Opens a PIN if there is none. */
	async change(
		competition: Competition,
		change: Partial<Pick<Pin, 'isLocked' | 'makesNames'>>,
	): Promise<void> {
		const pin = this.of(competition) ?? this.make(competition);
		this.show(await this.#host.storage.competitions.keepPin({...pin, ...change}));
	}

	async changeMember({id}: Named, member: PinMember): Promise<void> {
		this.show(await this.#host.storage.competitions.changePinMember(id, member));
		this.lastChanged.set(member);
	}

	makeReturnCode({id}: Named, player: string): void {
		const expires = this.#host.resources.clock.elapsed() + returnCodeLife;
		this.#returnCodes.set(player, {digits: this.#freeDigits(), competition: id, player, expires});
	}

	/** Tells whether the player had one. */
	dropReturnCode(player: string): boolean {
		return this.#returnCodes.delete(player);
	}

	/** Why a competition does not take a player, or with none somebody who has yet to get an account. */
	async whyNot(competition: Competition, player?: string): Promise<Refusal | undefined> {
		const pin = this.of(competition);
		if (!pin || this.isIn(competition, player) || (player !== undefined && (await competition.has(player)))) {
			return undefined;
		}

		if (this.memberOf(competition, player)) {
			return refuse(`You have been removed from ${competition.name}`);
		}

		const {classes} = this.#host.offers;
		if (player !== undefined && classes.pupils.has(player) && !classes.isFor(competition, player)) {
			return refuse('That PIN is for another class');
		}

		if (pin.isLocked) {
			return refuse(`The room is locked, so nobody new can join ${competition.name}. Ask your teacher`);
		}

		return pin.members.length < mostPerPin ? undefined : refuse(`${competition.name} takes no more players`);
	}

	/** Whether a name that a player chose may go on a competition's projector. */
	async isFitName(competition: Named, name: string): Promise<boolean> {
		const removed = this.of(competition)?.members.flatMap(({removedName}) => removedName ?? []);
		return !new NameSet(removed).has(name) && !(await isRude(name));
	}

	/** Enters a player who has an account, unless the competition does not take them. */
	async admit(competition: Competition, player: string): Promise<Refusal | undefined> {
		const isNewcomer = this.of(competition) !== undefined && !this.memberOf(competition, player);
		const refusal =
			(await this.whyNot(competition, player)) ??
			(isNewcomer ? await this.#whyUnfit(competition, player) : undefined) ??
			(await competition.enter?.(player, {byAdmin: false}));
		if (!refusal && isNewcomer) {
			await this.changeMember(competition, {player});
		}

		return refusal;
	}

	async #whyUnfit(competition: Competition, player: string): Promise<Refusal | undefined> {
		const name = await this.#host.storage.competitions.chosenName(player);
		return name === undefined || (await this.isFitName(competition, name))
			? undefined
			: refuse(`That name cannot be used in ${competition.name}. Choose another under Settings`);
	}

	#freeDigits(): string {
		const taken = [...this.#all, ...this.returnCodes].map(({digits}) => digits);
		let digits: string;
		do {
			digits = String(100_000 + this.#host.resources.random(900_000));
		} while (taken.includes(digits));

		return digits;
	}
}
