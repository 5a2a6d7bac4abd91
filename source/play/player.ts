import {printDay} from '../engine/notation.ts';
import type {Contestant} from '../engine/record.ts';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import {defaultSettings, type Settings} from '../storage/profiles.ts';
import {localPlayer} from '../storage/tables.ts';
import {fitName, nameChoices, parseName} from './names.ts';
import type {Notices} from './notices.ts';
import {Observable} from './observable.ts';
import {storageCause, type World} from './services.ts';

export {type Settings, type ThemeName, themeNames} from '../storage/profiles.ts';

export type Identity =
	/** `alias` is a name for this run alone. */
	| {readonly kind: 'local'; readonly login: string; readonly alias?: string}
	| {readonly kind: 'key'; readonly login: string; readonly id: string}
	| {readonly kind: 'guest'; readonly login: string};

export type PlayerState = {readonly name: string; readonly settings: Settings};

export const howToGetAKey = 'To keep games and scores, run ssh-keygen and reconnect.';

function guestName(login: string): string {
	return login === 'guest' ? login : fitName(login, ' (guest)');
}

function storageId(identity: Identity): string | undefined {
	return identity.kind === 'key' ? identity.id : identity.kind === 'local' ? localPlayer : undefined;
}

/** Who is playing: their name and settings. */
export class Player extends Observable<PlayerState> {
	readonly kind: Identity['kind'];
	/** Where their things are kept; a guest has no such place. */
	readonly id: string | undefined;
	readonly #world: World;
	#hasAlias: boolean;

	private constructor(identity: Identity, world: World, state: PlayerState) {
		super(state);
		this.kind = identity.kind;
		this.id = storageId(identity);
		this.#hasAlias = identity.kind === 'local' && identity.alias !== undefined;
		this.#world = world;
	}

	static async load(identity: Identity, world: World, notices: Notices): Promise<Player> {
		const id = storageId(identity);
		if (id === undefined) {
			return new Player(identity, world, {name: guestName(identity.login), settings: defaultSettings});
		}

		let profile = await world.storage('profile', id);
		if (identity.kind === 'key' && profile.name === undefined) {
			const choices = nameChoices(identity.login, id);
			try {
				profile = await world.storage('enrol', id, choices);
				if (profile.name !== choices[0]) {
					notices.tell(
						`The name ${choices[0]} is taken, so you are ${profile.name}. You can change that in Settings.`,
					);
				}
			} catch (error) {
				profile = {...profile, name: choices.at(-1)};
				notices.tell(`Your name could not be saved: ${storageCause(error)}.`);
			}
		}

		const alias = identity.kind === 'local' ? identity.alias : undefined;
		const name = alias ?? profile.name ?? fitName(identity.login);
		return new Player(identity, world, {name, settings: profile.settings});
	}

	get isHosted(): boolean {
		return this.kind !== 'local';
	}

	/** This player as a game's record names them. `earlier` is how a resumed game named them. */
	asContestant(earlier?: Contestant): Contestant {
		const {name} = this.get();
		if (this.id === undefined) {
			return {kind: 'guest', name};
		}

		if (this.#hasAlias) {
			return {kind: 'player', id: this.id, name, alias: true};
		}

		return earlier?.kind === 'player' && earlier.alias ? earlier : {kind: 'player', id: this.id, name};
	}

	/** The change takes effect even where it cannot be saved. */
	async changeSettings(change: Partial<Settings>): Promise<Refusal | undefined> {
		this.set({...this.get(), settings: {...this.get().settings, ...change}});
		try {
			if (this.id !== undefined) {
				await this.#world.storage('changeSettings', this.id, change);
			}

			return undefined;
		} catch (error) {
			return refuse(`Changed for now, but not saved: ${storageCause(error)}`);
		}
	}

	async rename(text: string): Promise<Refusal | undefined> {
		const name = parseName(text);
		if (isRefusal(name)) {
			return name;
		}

		if (this.id === undefined) {
			return refuse(howToGetAKey);
		}

		const {storage, clock, scoreChanges} = this.#world;
		try {
			if (!(await storage('rename', this.id, name, printDay(clock.now())))) {
				return refuse(`The name ${name} belongs to another player`);
			}
		} catch (error) {
			return refuse(`The name could not be saved: ${storageCause(error)}`);
		}

		this.#hasAlias = false;
		this.set({...this.get(), name});
		scoreChanges.announce();
		return undefined;
	}
}
