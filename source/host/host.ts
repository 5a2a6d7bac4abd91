import {newProfile} from '../engine/accounts/profile.ts';
import {isRefusal, refuse} from '../engine/refusal.ts';
import {sides} from '../engine/rules/rules.ts';
import type {Answer, Command, CommandType, Identity, Link} from '../protocol/commands.ts';
import type {HostEvent, Update} from '../protocol/views.ts';
import {SolverBusyError} from '../solver/types.ts';
import {connectStorage} from '../storage/storage.ts';
import {Appraiser} from './analysis/score-adjuster.ts';
import {Club} from './events/server-setup.ts';
import {type ClientOptions, Connection} from './connection.ts';
import {viewToday} from './games/daily.ts';
import {admit} from './validate-command.ts';
import {logResult} from './games/game-log.ts';
import {viewRecord} from './games/game-views.ts';
import {coaching} from './analysis/handlers.ts';
import type {Context, Handlers} from './context.ts';
import {events} from './events/handlers.ts';
import {matching} from './lobby/duel-handlers.ts';
import {moves} from './games/move-handlers.ts';
import {profile} from './accounts/handlers.ts';
import {records} from './scores/handlers.ts';
import {starting} from './games/start-handlers.ts';
import {Lobby} from './lobby/lobby.ts';
import {OwnGames} from './games/own-games.ts';
import {loadProfile, Player, storageIdOf} from './accounts/player.ts';
import {Players} from './accounts/online-players.ts';
import {type Resources, storageCause} from './resources.ts';
import type {Room} from './games/room.ts';
import {Trainer} from './training/trainer.ts';

const handlers: Handlers<CommandType> = {
	...starting,
	...moves,
	...coaching,
	...matching,
	...records,
	...events,
	...profile,
};

/** The one owner of a process's referees, players and lobby. Clients reach it only through `connect`. */
export class Host {
	readonly resources: Resources;
	readonly #games: OwnGames;
	readonly appraiser: Appraiser;
	readonly lobby: Lobby | undefined;
	readonly players = new Players();
	readonly club = new Club(this.players);

	constructor(resources: Resources) {
		this.resources = resources;
		this.appraiser = new Appraiser(resources, (player) =>
			this.players.get(player)?.update({}, [{type: 'figuresChanged'}]),
		);
		this.#games = new OwnGames(resources, {
			club: this.club,
			dialComputer: (room, onUpdate): Link => this.#dialComputer(room, onUpdate),
			onSettled: (room, owner): void => this.#onSettled(room, [], owner),
		});
		this.lobby = resources.isServer
			? new Lobby(resources, {
					players: this.players,
					onSettled: (room, players): void => this.#onSettled(room, players),
				})
			: undefined;
	}

	/** The keys for which a server must hold a seat, since they are in a duel. */
	get duellists(): readonly string[] {
		return this.lobby?.duellists ?? [];
	}

	/** Takes up what a server's last run left: the club, and the duels. */
	async restore(): Promise<void> {
		const {storage, onNotice} = this.resources;
		if (this.lobby) {
			this.club.show(await connectStorage(storage, onNotice)('club'));
			await this.lobby.restore();
		}
	}

	async connect(identity: Identity, client: ClientOptions): Promise<Link> {
		const {storage, onNotice} = this.resources;
		const notices: HostEvent[] = [];
		const tell = (text: string): void => void notices.push({type: 'notice', text});
		const known = (): Player | undefined => this.players.get(storageIdOf(identity) ?? '');
		const loaded = known()
			? newProfile
			: await loadProfile(
					identity,
					connectStorage(storage, (notice) => tell(onNotice(notice))),
					tell,
				);
		// Another window may have come in while the profile was being read.
		const player = known() ?? new Player(identity, loaded);
		const connection = new Connection(player, this.resources, client);
		this.players.set(player.token, player);
		player.connections.add(connection);
		connection.update(
			{
				player: player.view,
				today: viewToday(this.resources),
				game: null,
				wait: null,
				lobby: this.lobby?.view ?? null,
				club: this.club.view,
			},
			notices,
		);
		this.lobby?.arrive(connection);
		return this.#linkTo(connection);
	}

	/** Stops every clock, so that a shutdown forfeits nobody, and drops the work in the background. */
	close(): void {
		this.appraiser.close();
		this.lobby?.close();
	}

	#dialComputer(room: Room, onUpdate: (update: Update) => void): Link {
		const onFault = this.resources.onFault;
		const computer = new Player({kind: 'guest', login: 'computer'}, newProfile);
		const connection = new Connection(computer, this.resources, {computerPause: 0, onUpdate, onFault});
		connection.sit(room, 1);
		return this.#linkTo(connection);
	}

	#linkTo(connection: Connection): Link {
		const {player} = connection;
		const context: Context = {
			connection,
			resources: this.resources,
			games: this.#games,
			appraiser: this.appraiser,
			trainer: new Trainer(connection, this.resources.random),
			lobby: this.lobby,
			club: this.club,
			players: this.players,
		};
		return {
			send: <Sent extends Command>(sent: Sent): Promise<Answer<Sent['type']>> =>
				this.#carryOut(context, sent) as Promise<Answer<Sent['type']>>,
			close: (): void => {
				connection.close();
				if (player.connections.delete(connection) && player.connections.size === 0) {
					this.players.delete(player.token);
				}

				this.lobby?.depart(connection);
			},
		};
	}

	async #carryOut(context: Context, sent: unknown): Promise<unknown> {
		const command = admit(sent);
		const gone = refuse('The connection has closed', 'cancelled');
		if (isRefusal(command) || context.connection.isClosed) {
			return isRefusal(command) ? command : gone;
		}

		// A client may send from inside an update, which must reach the others first.
		await undefined;
		try {
			return await (handlers[command.type] as (context: Context, given: Command) => unknown)(
				context,
				command,
			);
		} catch (error) {
			if (error instanceof SolverBusyError || context.connection.isClosed) {
				return error instanceof SolverBusyError ? refuse(error.message) : gone;
			}

			return refuse(`That could not be done: ${storageCause(error)}`, 'not-saved');
		}
	}

	async #debrief(room: Room, owner: Player | undefined): Promise<void> {
		await this.appraiser.debrief(room, owner);
		if (room.referee.game.policy.event && owner?.id !== undefined) {
			await this.appraiser.caughtUp(owner.id);
			this.players.broadcast({}, [{type: 'scoresChanged'}]);
		}
	}

	/** The players of a duel between people hear how it ended, wherever they are. */
	#onSettled(room: Room, players: readonly Player['token'][], owner?: Player): void {
		const {record, game, outcome} = room.referee;
		logResult(this.resources.log, record, game);
		this.#debrief(room, owner).catch(this.resources.onFault);
		for (const side of sides) {
			const news = {...viewRecord(record, game, side), outcome};
			this.players.get(players[side] ?? '')?.update({}, [{type: 'news', game: news}]);
		}

		if (outcome?.place?.isThisGame || outcome?.points !== undefined) {
			this.players.broadcast({}, [{type: 'scoresChanged'}]);
		}
	}
}
