import pLimit from 'p-limit';
import {isNewsTo} from '../../engine/game/ending.ts';
import {type Game, isPlacing, replay, shotsBy} from '../../engine/game/game.ts';
import type {CorrespondenceTerms} from '../../engine/game/kinds.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import {deadlineEnding} from '../../engine/game/race.ts';
import type {GameRecord, Move} from '../../engine/game/record.ts';
import {isAgainstSelf, playerIdAt, playersOf, sideOf} from '../../engine/game/record.ts';
import type {Refusal} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import {otherSide, sides} from '../../engine/rules/rules.ts';
import type {CorrespondenceEntry} from '../../protocol/correspondence/views.ts';
import type {ListedDuel} from '../../storage/server/duel-store.ts';
import type {Storage} from '../../storage/storage.ts';
import {connectStorage} from '../../storage/storage.ts';
import type {OnlinePlayers} from '../accounts/online-players.ts';
import {refreshGameLists} from '../games/game-lists.ts';
import {logDuelStart} from '../games/game-log.ts';
import {Room} from '../games/room.ts';
import type {Resources} from '../resources.ts';
import {Deadlines} from './deadlines.ts';
import {byUrgency, entryOf} from './entries.ts';

export type CorrespondenceOptions = {
	readonly players: OnlinePlayers;
	/** `hearers` are the players who are to be told of the end, by side. */
	onScored(room: Room, hearers: readonly (string | undefined)[]): void;
};

/** A duel in memory, and how many commands are at work on it. */
type Loaded = {readonly loading: Promise<Room | undefined>; room?: Room; users: number};

/** In milliseconds. */
const leastTimeToReply = 12 * 60 * 60_000;

/**
 * Whether the deadline would go against a player who never played: they hid no fleet, or have fired no shot and
 * the other's last move left them little time to. In an arranged duel a no-show does lose.
 */
function wouldLoseUnplayed(game: Game, timeToReply: number): boolean {
	const {winner} = deadlineEnding(game.waters);
	if (winner === undefined || !game.isAccepted || game.policy.arrangedFor !== undefined) {
		return false;
	}

	const loser = otherSide(winner);
	return !game.waters[loser] || (shotsBy(game, loser).length === 0 && timeToReply < leastTimeToReply);
}

/** A server's correspondence duels. Each stays on disk, and is in memory only while somebody has it open. */
export class CorrespondenceDuels {
	readonly deadlines: Deadlines;
	readonly #resources: Resources;
	readonly #options: CorrespondenceOptions;
	readonly #storage: Storage;
	readonly #loaded = new Map<string, Loaded>();
	/** Runs work after all that was given earlier, so that two challenges cannot both take a player's last place. */
	readonly inTurn = pLimit(1);

	constructor(resources: Resources, options: CorrespondenceOptions) {
		this.#resources = resources;
		this.#options = options;
		this.#storage = connectStorage(resources.storage, resources.onNotice);
		this.deadlines = new Deadlines(resources, (id) => this.withRoom(id, async () => undefined));
	}

	/** Saves a new duel, given its record under any terms. */
	async create(days: number, recordWith: (terms: CorrespondenceTerms) => GameRecord): Promise<GameRecord> {
		const record = recordWith(await this.deadlines.begin(days));
		await this.#storage('saveGame', record, 0);
		logDuelStart(this.#resources.log, record);
		this.#tell(record, 1);
		if (replay(record).isAccepted) {
			this.#tell(record, 0);
		} else {
			this.#options.players.get(playerIdAt(record, 0) ?? '')?.update({}, [{type: 'gamesChanged'}]);
		}

		return record;
	}

	/** A player's duels, of which any that is due has been ended first. */
	async list(player: string, withSeen: boolean): Promise<ListedDuel[]> {
		const listed = await this.#storage('correspondence', player, withSeen);
		const due = listed.filter(({record}) => this.#moveThatEnds(record));
		for (const {record} of due) {
			await this.withRoom(record.id, async () => undefined);
		}

		return due.length > 0 ? this.#storage('correspondence', player, withSeen) : listed;
	}

	async entries(player: string | undefined, withSeen: boolean): Promise<CorrespondenceEntry[]> {
		const listed = player === undefined ? [] : await this.list(player, withSeen);
		return listed
			.map(({record, isSeen}) => this.#entryOf(record, sideOf(record, player ?? ''), isSeen))
			.sort(byUrgency);
	}

	/** Works on the duel with this id, if it has not been archived. One that is due has been ended first. */
	async withRoom<Result>(id: string, work: (room: Room) => Promise<Result>): Promise<Result | undefined> {
		const loaded = this.#loaded.get(id) ?? {loading: this.#load(id), users: 0};
		this.#loaded.set(id, loaded);
		loaded.users++;
		try {
			const room = await loaded.loading;
			loaded.room = room;
			await (room && this.#endIfDue(room));
			return room && (await work(room));
		} finally {
			loaded.users--;
			this.#unloadIfIdle(id);
		}
	}

	/** A room in which to look at a duel that is over. */
	roomOfFinished(record: GameRecord): Room {
		return this.#roomFor(record);
	}

	/** Follows a change to who is who. A duel that now has one player on both sides is void. */
	async followAccounts(): Promise<void> {
		for (const [id, {room}] of [...this.#loaded]) {
			const stored = room && (await this.#storage('openDuel', id));
			void (stored && room.referee.setContestants(stored.contestants));
		}

		await this.deadlines.sweep();
	}

	async #load(id: string): Promise<Room | undefined> {
		const record = await this.#storage('openDuel', id);
		return record && policyOf(record.kind).correspondence && this.#roomFor(record);
	}

	#unloadIfIdle(id: string): void {
		const loaded = this.#loaded.get(id);
		if (loaded?.users === 0 && !loaded.room?.seats.size) {
			this.#loaded.delete(id);
		}
	}

	#roomFor(record: GameRecord): Room {
		let isPlaced = !isPlacing(replay(record));
		const room: Room = new Room(record, this.#resources, {
			isSaved: true,
			dueBy: (): number => this.#dueBy(record),
			// If the disk refuses to record the end, it must not take a late move either.
			moveProblem: async (): Promise<Refusal | undefined> => this.#endIfDue(room),
			onChange: (): void => {
				const {game, record: now} = room.referee;
				if (!isPlaced && !isPlacing(game)) {
					isPlaced = true;
					// The one who hid their fleet first can now hunt.
					const placing = now.moves.find((move) => move.type === 'place');
					this.#tell(now, placing?.side ?? 0);
				}

				refreshGameLists(
					room,
					playersOf(now).map((id) => this.#options.players.get(id)),
				);
				this.#unloadIfIdle(record.id);
			},
			onScored: (): void => {
				const {game, record: ended, wasOverWhenOpened} = room.referee;
				const isNews = (side: Side): boolean =>
					!wasOverWhenOpened && game.ending !== undefined && isNewsTo(side, game.ending);
				this.#options.onScored(
					room,
					sides.map((side) => (isNews(side) ? playerIdAt(ended, side) : undefined)),
				);
			},
		});
		return room;
	}

	#moveThatEnds(record: GameRecord, game = replay(record)): Move | undefined {
		const terms = game.policy.correspondence;
		if (game.ending) {
			return undefined;
		}

		if (isAgainstSelf(record)) {
			return {type: 'void'};
		}

		if (!terms || !this.deadlines.isPast(terms)) {
			return undefined;
		}

		const timeToReply = this.deadlines.dueBy(terms) - record.updatedAt;
		return wouldLoseUnplayed(game, timeToReply) ? {type: 'void'} : {type: 'deadline'};
	}

	async #endIfDue({referee}: Room): Promise<Refusal | undefined> {
		const move = this.#moveThatEnds(referee.record, referee.game);
		return move && referee.submit(move);
	}

	#dueBy({kind}: GameRecord): number {
		const terms = policyOf(kind).correspondence;
		return terms ? this.deadlines.dueBy(terms) : 0;
	}

	#entryOf(record: GameRecord, side: Side, isSeen?: boolean): CorrespondenceEntry {
		return entryOf(record, side, this.#dueBy(record), isSeen);
	}

	/** Tells a player who is online that a duel now waits for them. */
	#tell(record: GameRecord, side: Side): void {
		const player = this.#options.players.get(playerIdAt(record, side) ?? '');
		player?.update({}, [{type: 'inbox', entry: this.#entryOf(record, side)}]);
	}
}
