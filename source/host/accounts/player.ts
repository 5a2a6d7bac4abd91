import {fitName, nameChoices} from '../../common/player-names.ts';
import {newProfile, type Profile, type ProfileChange, withChange} from '../../engine/accounts/profile.ts';
import {arrange, type Fleet, layoutProblem} from '../../engine/fleet/fleet.ts';
import type {Contestant} from '../../engine/game/record.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {Identity, PlayerView} from '../../protocol/accounts/views.ts';
import {playerIdOf} from '../../protocol/accounts/views.ts';
import type {Notification, Views} from '../../protocol/views.ts';
import {localPlayer} from '../../scoring/scores.ts';
import type {ServerStorage, Storage} from '../../storage/storage.ts';
import {storageCause} from '../resources.ts';

/** A player's profile. A server's newcomer is given a name, and is told if that did not go as expected. */
export async function loadProfile(
	identity: Identity,
	storage: ServerStorage,
	tell: (notice: string) => void,
): Promise<Profile> {
	const id = playerIdOf(identity);
	const profile = id === undefined ? newProfile : await storage.profiles.profile(id);
	if (id === undefined || id === localPlayer || profile.name !== undefined) {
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
	readonly id: string | undefined;
	readonly connections = new Set<{
		readonly isAnswering: boolean;
		readonly room: object | undefined;
		update(views: Partial<Views>, notifications: readonly Notification[]): void;
	}>();
	readonly #identity: Identity;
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

	/** Tells a player from others even when they are not connected, which only one with a key can come back from. */
	get token(): string | Player {
		return this.id ?? this;
	}

	/** What others remember them by. A guest who comes back under the same name is taken for the same. */
	get handle(): string {
		return this.id ?? `guest ${this.view.name}`;
	}

	get view(): PlayerView {
		const {kind, login} = this.#identity;
		const {name, settings, choices, keptRules} = this.#profile;
		const isMarked = kind === 'guest' && login + this.#number !== 'guest';
		const shown = this.#alias ?? name ?? fitName(login, isMarked ? `${this.#number} (guest)` : '');
		return {kind, name: shown, settings, choices, keptRules};
	}

	get forgottenUpTo(): number {
		return this.#profile.forgottenUpTo ?? 0;
	}

	/** This player as a game's record names them. `earlier` is how a resumed game named them. */
	asContestant(earlier?: Contestant, account?: string): Contestant {
		const {name} = this.view;
		if (this.id === undefined) {
			return {kind: 'guest', name};
		}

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
	numberGuest(taken: ReadonlyMap<string, unknown>): void {
		for (let number = taken.size + 1; taken.has(this.view.name); number++) {
			this.#number = String(number);
		}

		if (this.#number !== '') {
			this.update({player: this.view});
		}
	}

	setName(name: string): void {
		this.#alias = undefined;
		this.#profile = {...this.#profile, name};
		this.update({player: this.view});
	}

	/** The change takes effect even where it cannot be saved. */
	async change(change: ProfileChange, storage: Storage): Promise<Refusal | undefined> {
		this.#profile = withChange(this.#profile, change);
		this.update({player: this.view});
		try {
			if (this.id !== undefined) {
				await storage.profiles.changeProfile(this.id, change);
			}

			return undefined;
		} catch (error) {
			return refuse(`Changed for now, but not saved: ${storageCause(error)}`, 'not-saved');
		}
	}
}
