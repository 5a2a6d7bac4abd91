import type {Definition} from '../common/definition.ts';
import type {GameRecord} from '../engine/game/record.ts';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import type {Answer, Commands, CommandType, Given} from '../protocol/commands.ts';
import type {Overview, Rating} from '../protocol/overview.ts';
import type {Ranking} from '../scoring/scores.ts';
import type {ServerStorage, Storage} from '../storage/storage.ts';
import type {OnlinePlayers} from './accounts/online-players.ts';
import type {Player} from './accounts/player.ts';
import type {ScoreAdjuster} from './analysis/score-adjuster.ts';
import type {Connection} from './connection.ts';
import type {OwnGames} from './games/own-games.ts';
import type {Room} from './games/room.ts';
import type {Rooms} from './games/rooms.ts';
import type {Resources} from './resources.ts';

/** What features offer to each other and to the admin's orders, by name. A feature adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by those who add to it
export interface Offers {}

/** Changes who is who on a server, and keeps games, names and tables in step. */
export type DirectoryUpkeep = {
	/**
	 * Makes a change, and then brings everything else up to date. It throws only if the change was not made. Gives
	 * warnings if the rest has to wait for the disk.
	 */
	change(write: (storage: ServerStorage) => Promise<unknown>): Promise<string[]>;
	/** Waits a moment for any change that is being written. */
	written(): Promise<void>;
	/** Does all that earlier changes have left to do. Gives the cause if the disk refuses, and tries again later. */
	catchUp(): Promise<string | undefined>;
};

/** What the host shares with every feature. */
export type HostParts<Store extends Storage = Storage> = {
	readonly resources: Resources;
	readonly rooms: Rooms;
	readonly games: OwnGames;
	readonly scoreAdjuster: ScoreAdjuster;
	readonly players: OnlinePlayers;
	/** Only a server's can be changed. */
	readonly directory: DirectoryUpkeep;
	/** In a command's context, what it comes across is told to the sender. Otherwise that goes to the log. */
	readonly storage: Store;
	/** Those of the features that come earlier in the list, and after the start, of all. */
	readonly offers: Offers;
};

/** What a command is carried out with: who sent it, and the parts of the host. */
export type Context<Store extends Storage = Storage> = HostParts<Store> & {
	readonly connection: Connection;
	readonly services: readonly Omit<Service<Store>, 'handlers'>[];
};

/** The part of a context that a feature can put together by itself. */
export type SenderContext<Store extends Storage = Storage> = HostParts<Store> & Pick<Context, 'connection'>;

/** A handler for each of a group of commands. */
export type Handlers<Group, Store extends Storage = Storage> = {
	readonly [Type in keyof Group & CommandType]: (
		context: Context<Store>,
		given: Given<Type>,
	) => Answer<Type> | Promise<Answer<Type>>;
};

/** A feature at work in one host: the commands that it answers, and what it wants to hear of. */
export type Service<Store extends Storage = Storage> = {
	readonly commands: Readonly<Record<string, Definition>>;
	readonly handlers: Partial<Handlers<Commands, Store>>;
	readonly offers?: Partial<Offers>;
	/** Reads what it keeps of a server. This comes first, whether the server is to run or only to take an order. */
	load?(): Promise<void>;
	/** Takes up what a server's last run left. */
	restore?(): Promise<void>;
	/** The server has begun to listen. */
	listening?(): Promise<void>;
	/** Whether a player may be called to a board at any moment, and so is not idle. */
	isAwaited?(player: string): boolean;
	/** Reads what it keeps of a player who is about to connect. */
	loadPlayer?(player: Player, storage: Store): Promise<void>;
	arrive?(connection: Connection): void;
	depart?(connection: Connection): void;
	/** A game has ended, and has been scored if it can be for now. */
	gameEnded?(record: GameRecord): void;
	/** Who is who has changed, as by a join or a ban. Later features hear first. It must be safe to repeat. */
	followDirectory?(): Promise<void>;
	/** Players have been renamed. */
	followNames?(): Promise<void>;
	/** Why a player may not change their name just now, if they may not. */
	whyNameIsFixed?(player: string): Promise<Refusal | undefined>;
	/** Whether showing a text to other players could give away a secret, such as a pass. */
	revealsSecret?(text: string): Promise<boolean>;
	/** A server is about to listen, and has time to read large files. */
	warmUp?(): Promise<void>;
	/** Its fields of the menu's overview. */
	overview?(context: Context<Store>): Promise<Partial<Overview>>;
	/** The table of ratings that it keeps, to be shown with the high scores. */
	ratings?(connection: Connection): Promise<Ranking<Rating>> | undefined;
	/** Every rating that it keeps, for the admin's tables. */
	allRatings?(): Promise<readonly Rating[]>;
	/** What a player who sits at no game is doing in it, as the admin is told. */
	activityOf?(player: Player): string | undefined;
	/** The admin has removed or muted somebody, so what they wrote must leave every screen. `id` is their handle. */
	silence?(person: {readonly id: string; readonly name: string}): void;
	/** The server is about to stop, so nothing that would be cut short should begin. */
	prepareToStop?(): void;
	/** Stops its clocks and its work in the background. */
	close?(): void;
};

export type HostPart<Store extends Storage = Storage> = (host: HostParts<Store>) => Service<Store>;

/** Gives each connection a state of its own, made on first use and dropped with the connection. */
export function perConnection<State>(
	create: (connection: Connection) => State,
): (connection: Connection) => State {
	const states = new WeakMap<Connection, State>();
	return (connection) => {
		const state = states.get(connection) ?? create(connection);
		states.set(connection, state);
		return state;
	};
}

export async function revealsSecret({services}: Pick<Context, 'services'>, text: string): Promise<boolean> {
	return (await Promise.all(services.map((service) => service.revealsSecret?.(text)))).includes(true);
}

/** The room that a command names, provided that its sender still sits there. */
export function roomAt({room}: Connection, game: string): Room | Refusal {
	return room?.id === game ? room : refuse('You are no longer at that game');
}

export function sit(connection: Connection, room: Room | Refusal): Refusal | undefined {
	if (isRefusal(room)) {
		return room;
	}

	const refusal = connection.sit(room, room.ownerSide);
	if (refusal) {
		// The registry lets go of a room when it reports that nobody is there.
		room.publish();
	}

	return refusal;
}
