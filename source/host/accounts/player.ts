import {fitName, nameChoices} from '../../common/player-names.ts';
import {guestHandle} from '../../engine/accounts/guests.ts';
import {type Profile, type ProfileChange, withChange} from '../../engine/accounts/profile.ts';
import {arrange, type Fleet, layoutProblem} from '../../engine/fleet/fleet.ts';
import type {Contestant} from '../../engine/game/record.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {Identity, PlayerView} from '../../protocol/accounts.ts';
import {playerIdOf} from '../../protocol/accounts.ts';
import type {Notification, Views} from '../../protocol/views.ts';
import type {ServerStorage, Storage} from '../../storage/storage.ts';
import {storageCause} from '../resources.ts';

/** A player's profile. A server's newcomer is given a name, and is told if that did not go as expected. */
export async function loadProfile(
	identity: Identity,
	storage: ServerStorage,
	tell: (notice: string) => void,
): Promise<Profile> {
	const id = playerIdOf(identity);
	const profile = await storage.profiles.profile(id);
	if (identity.kind !== 'account' || profile.name !== undefined) {
		return profile;
	}

	const choices = nameChoices(identity.login, id);
	try {
		const enrolled = await storage.names.enrol(id, choices);
		if (enrolled.name !== choices[0]) {
			tell(`The name ${choices[0]} is taken, so you are ${enrolled.name}. You can change that in Settings.`);
		}

		return enrolled;
	} catch (error) {
		tell(`Your name could not be saved: ${storageCause(error)}.`);
		return {...profile, name: choices.at(-1)};
	}
}

/** One person, however many connections they have. */
export class Player {
	readonly id: string;
	readonly connections = new Set<{
		readonly isAnswering: boolean;
		readonly room: object | undefined;
		update(views: Partial<Views>, notifications: readonly Notification[]): void;
	}>();
	#identity: Identity;
	#profile: Profile;
	#alias: string | undefined;
	/** Tells a guest from others with the same login. */
	#number = '';

	constructor(identity: Identity, profile: Profile) {
		this.id = playerIdOf(identity);
		this.#identity = identity;
		this.#profile = profile;
		this.#alias = identity.kind === 'local' ? identity.alias : undefined;
	}

	get isGuest(): boolean {
		return this.#identity.kind === 'guest';
	}

	/** What mutes, bans and limits know them by. A guest's outlasts their account. */
	get handle(): string {
		return this.isGuest ? guestHandle(this.id) : this.id;
	}

	get view(): PlayerView {
		const {kind, login} = this.#identity;
		const {name, settings, choices, keptRules} = this.#profile;
		const isMarked = this.isGuest && login + this.#number !== 'guest';
		const shown = this.#alias ?? name ?? fitName(login, isMarked ? `${this.#number} (guest)` : '');
		return {kind, name: shown, settings, choices, keptRules};
	}

	get forgottenUpTo(): number {
		return this.#profile.forgottenUpTo ?? 0;
	}

	/** This player as a game's record names them. `earlier` is how a resumed game named them. */
	asContestant(earlier?: Contestant, account?: string): Contestant {
		const {name} = this.view;
		if (this.#alias !== undefined) {
			return {kind: 'player', id: this.id, name, alias: true};
		}

		if (earlier?.kind === 'player') {
			return earlier.alias ? earlier : {...earlier, name};
		}

		return {
			kind: 'player',
			id: this.id,
			name,
			...(this.isGuest && {isGuest: true}),
			...(account !== undefined && account !== this.id && {account}),
		};
	}

	/** Rules with one key may list their ships in different orders, so these are matched by length. */
	lastFleet(rules: Rules): Fleet | undefined {
		const ships = [...(this.#profile.fleets.find(({key}) => key === rules.key)?.ships ?? [])];
		const fleet = arrange(
			rules,
			rules.fleet.flatMap(({length}) =>
				ships.splice(
					ships.findIndex((ship) => ship.length === length),
					1,
				),
			),
		);
		return layoutProblem(rules, fleet) ? undefined : fleet;
	}

	update(views: Partial<Views>, notifications: readonly Notification[] = []): void {
		for (const connection of this.connections) {
			connection.update(views, notifications);
		}
	}

	/** A guest is challenged and muted by name, so no two may have the same at once. */
	numberAmong(others: Iterable<Player>): void {
		const taken = new Set([...others].filter(({isGuest}) => isGuest).map(({view}) => view.name));
		for (let number = taken.size + 1; taken.has(this.view.name); number++) {
			this.#number = String(number);
		}
	}

	/** A guest who is given a name is a guest no more. */
	setName(name: string): void {
		if (this.#identity.kind === 'guest') {
			this.#identity = {...this.#identity, kind: 'account'};
		}

		this.#alias = undefined;
		this.#profile = {...this.#profile, name};
		this.update({player: this.view});
	}

	/** The change takes effect even where it cannot be saved. */
	async change(change: ProfileChange, storage: Storage): Promise<Refusal | undefined> {
		this.#profile = withChange(this.#profile, change);
		this.update({player: this.view});
		try {
			await storage.profiles.changeProfile(this.id, change);
			return undefined;
		} catch (error) {
			return refuse(`Changed for now, but not saved: ${storageCause(error)}`, 'not-saved');
		}
	}
}
