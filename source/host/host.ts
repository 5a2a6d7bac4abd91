import {schemaFinder} from '../common/definition.ts';
import {newProfile} from '../engine/accounts/profile.ts';
import {isRefusal, refuse} from '../engine/refusal.ts';
import type {Identity} from '../protocol/accounts.ts';
import {playerIdOf} from '../protocol/accounts.ts';
import type {Answer, Command, HostLink} from '../protocol/commands.ts';
import {coreCommands, parseCommand} from '../protocol/commands.ts';
import type {Notification, Update} from '../protocol/views.ts';
import {SolverBusyError} from '../solver/types.ts';
import type {ServerStorage} from '../storage/storage.ts';
import {connectStorage} from '../storage/storage.ts';
import {DirectoryChanges} from './accounts/directory-changes.ts';
import {accountHandlers} from './accounts/handlers.ts';
import {OnlinePlayers} from './accounts/online-players.ts';
import {loadProfile, Player} from './accounts/player.ts';
import {analysisHandlers} from './analysis/handlers.ts';
import {ScoreAdjuster} from './analysis/score-adjuster.ts';
import {type ClientOptions, Connection} from './connection.ts';
import type {Context, Handlers, HostPart, HostParts, Offers, Service} from './context.ts';
import {viewToday} from './games/daily.ts';
import {logResult} from './games/game-log.ts';
import {moveHandlers} from './games/move-handlers.ts';
import {OwnGames} from './games/own-games.ts';
import type {Room} from './games/room.ts';
import {Rooms} from './games/rooms.ts';
import {startHandlers} from './games/start-handlers.ts';
import {overviewHandlers} from './overview.ts';
import {type Resources, storageCause} from './resources.ts';

const coreHandlers: Handlers<typeof coreCommands> = {
	...startHandlers,
	...moveHandlers,
	...analysisHandlers,
	...overviewHandlers,
	...accountHandlers,
};

function accountOf(identity: Identity): string {
	return ('account' in identity ? identity.account : undefined) ?? playerIdOf(identity);
}

/** The one owner of a process's rooms, players and features. Clients reach it only through `connect`. */
export class Host {
	readonly resources: Resources;
	readonly #games: OwnGames;
	readonly scoreAdjuster: ScoreAdjuster;
	readonly rooms: Rooms;
	readonly players = new OnlinePlayers();
	/** What it comes across goes to the log. */
	readonly storage: ServerStorage;
	readonly directory: DirectoryChanges;
	readonly #parts: HostParts<ServerStorage>;
	readonly services: Service<ServerStorage>[] = [];
	readonly #handlers: Service<ServerStorage>['handlers'];
	readonly #schemaFor: ReturnType<typeof schemaFinder>;
	#motd: string | null = null;

	constructor(resources: Resources, features: readonly HostPart<ServerStorage>[] = []) {
		this.resources = resources;
		this.scoreAdjuster = new ScoreAdjuster(resources, (player) =>
			this.players.get(player)?.update({}, [{type: 'adjustedScoresChanged'}]),
		);
		this.rooms = new Rooms(resources, this.players, (room, owner) => this.#onScored(room, owner));
		this.#games = new OwnGames(resources, {
			rooms: this.rooms,
			connectComputer: (room, onUpdate): HostLink => this.#connectComputer(room, onUpdate),
		});
		// A feature sees a server's stores in this only if it is `isServerOnly`.
		this.storage = connectStorage(resources.storage, resources.onNotice) as ServerStorage;
		const shared = {
			resources,
			rooms: this.rooms,
			players: this.players,
			storage: this.storage,
			offers: {} as Offers,
		};
		this.directory = new DirectoryChanges(shared, this.services);
		this.#parts = {
			...shared,
			games: this.#games,
			scoreAdjuster: this.scoreAdjuster,
			directory: this.directory,
		};
		for (const start of features) {
			const service = start(this.#parts);
			this.services.push(service);
			Object.assign(this.#parts.offers, service.offers);
		}

		const commands = Object.assign({}, coreCommands, ...this.services.map((service) => service.commands));
		this.#handlers = Object.assign({}, coreHandlers, ...this.services.map(({handlers}) => handlers));
		this.#schemaFor = schemaFinder(commands);
	}

	get offers(): Offers {
		return this.#parts.offers;
	}

	/** The players for whom a server must hold a seat, since they are in a duel. */
	get duellists(): readonly string[] {
		return this.rooms.livePlayers;
	}

	/** Reads what a server keeps in memory. That is enough to carry out an order while it is stopped. */
	async load(): Promise<void> {
		if (this.resources.isServer) {
			this.showMotd(await this.storage.admin.motd());
		}

		for (const service of this.services) {
			await service.load?.();
		}
	}

	/** Takes up what a server's last run left. */
	async restore(): Promise<void> {
		await this.load();
		for (const service of this.services) {
			await service.restore?.();
		}
	}

	/** Reads ahead what the first players would otherwise wait for. Whatever the disk refuses is met again later. */
	async warmUp(): Promise<void> {
		try {
			await this.storage.names.load();
			for (const service of this.services) {
				await service.warmUp?.();
			}
		} catch (error) {
			storageCause(error);
		}
	}

	async listening(): Promise<void> {
		for (const service of this.services) {
			await service.listening?.();
		}
	}

	isAwaited(player: string): boolean {
		return this.services.some((service) => service.isAwaited?.(player));
	}

	showMotd(line: string | undefined): void {
		this.#motd = line ?? null;
		this.players.broadcast({motd: this.#motd});
	}

	async connect(identity: Identity, client: ClientOptions): Promise<HostLink> {
		const {storage, onNotice} = this.resources;
		const notices: Notification[] = [];
		const tell = (text: string): void => {
			notices.push({type: 'notice', text});
		};

		const id = playerIdOf(identity);
		const known = (): Player | undefined => this.players.get(id);
		const own = connectStorage(storage, (notice) => tell(onNotice(notice))) as ServerStorage;
		const loaded = known() ?? (await this.#loadPlayer(identity, own, tell));
		// Another connection may have come in while the player was being read.
		const player = known() ?? loaded;
		if (player.isGuest && !known()) {
			player.numberAmong(this.players.values());
		}

		const connection = new Connection(player, this.resources, client, accountOf(identity));
		this.players.set(player.id, player);
		player.connections.add(connection);
		this.players.connections.add(connection);
		connection.update(
			{
				player: player.view,
				today: viewToday(this.resources),
				game: null,
				motd: this.#motd,
			},
			notices,
		);
		for (const service of this.services) {
			service.arrive?.(connection);
		}

		return this.#linkTo(connection);
	}

	/** Takes what somebody wrote off every screen. */
	silence(person: {readonly id: string; readonly name: string}): void {
		for (const service of this.services) {
			service.silence?.(person);
		}
	}

	/** Stops every clock, so that a shutdown forfeits nobody, and drops the work in the background. */
	close(): void {
		this.scoreAdjuster.close();
		this.directory.close();
		for (const service of this.services.toReversed()) {
			service.close?.();
		}
	}

	async #loadPlayer(
		identity: Identity,
		storage: ServerStorage,
		tell: (notice: string) => void,
	): Promise<Player> {
		const player = new Player(identity, await loadProfile(identity, storage, tell));
		await Promise.all(this.services.map((service) => service.loadPlayer?.(player, storage)));
		return player;
	}

	#connectComputer(room: Room, onUpdate: (update: Update) => void): HostLink {
		const onFault = this.resources.onFault;
		const computer = new Player({kind: 'guest', login: 'computer', id: 'computer'}, newProfile);
		const connection = new Connection(computer, this.resources, {computerPause: 0, onUpdate, onFault});
		connection.sit(room, 1);
		return this.#linkTo(connection);
	}

	#linkTo(connection: Connection): HostLink {
		const {player} = connection;
		const context: Context<ServerStorage> = {
			...this.#parts,
			connection,
			// A local game has no feature that is given a server's calls.
			storage: connection.storage as ServerStorage,
			services: this.services,
		};
		return {
			send: <Sent extends Command>(sent: Sent): Promise<Answer<Sent['type']>> =>
				this.#execute(context, sent) as Promise<Answer<Sent['type']>>,
			close: (): void => {
				connection.close();
				this.players.connections.delete(connection);
				if (player.connections.delete(connection) && player.connections.size === 0) {
					this.players.delete(player.id);
				}

				this.rooms.depart(player);
				for (const service of this.services) {
					service.depart?.(connection);
				}
			},
		};
	}

	async #execute(context: Context<ServerStorage>, sent: unknown): Promise<unknown> {
		const command = parseCommand(sent, this.#schemaFor);
		const gone = refuse('The connection has closed', 'cancelled');
		if (isRefusal(command) || context.connection.isClosed) {
			return isRefusal(command) ? command : gone;
		}

		// A client may send from inside an update, which must reach the others first.
		await undefined;
		try {
			return await (
				this.#handlers[command.type] as (context: Context<ServerStorage>, given: Command) => unknown
			)(context, command);
		} catch (error) {
			if (error instanceof SolverBusyError) {
				return refuse(error.message);
			}

			return context.connection.isClosed
				? gone
				: refuse(`That could not be done: ${storageCause(error)}`, 'not-saved');
		}
	}

	async #afterGame(room: Room, owner: Player | undefined): Promise<void> {
		await this.scoreAdjuster.afterGame(room, owner);
		if (room.referee.game.policy.event && owner) {
			await this.scoreAdjuster.caughtUp(owner.id);
			this.players.broadcast({}, [{type: 'scoresChanged'}]);
		}
	}

	#onScored(room: Room, owner: Player | undefined): void {
		const {record, game, outcome} = room.referee;
		if (!room.referee.wasOverWhenOpened) {
			logResult(this.resources.log, record, game);
			for (const service of this.services) {
				service.gameEnded?.(record);
			}
		}

		this.#afterGame(room, owner).catch(this.resources.onFault);
		if (outcome?.place?.isThisGame || outcome?.points !== undefined) {
			this.players.broadcast({}, [{type: 'scoresChanged'}]);
		}
	}
}
