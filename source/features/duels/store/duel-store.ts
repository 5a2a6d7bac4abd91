import {policyOf} from '../../../engine/game/kinds.ts';
import type {GameRecord} from '../../../engine/game/record.ts';
import type {Outcome} from '../../../scoring/scores.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {withCurrentNames} from '../../../storage/accounts/names.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {FinishedGames} from '../../../storage/games/finished-games.ts';
import {readOpen} from '../../../storage/games/game-files.ts';
import {correspondenceOwner, idOfFinishedFile, serverOwner} from '../../../storage/games/game-paths.ts';
import {OpenGames} from '../../../storage/games/open-games.ts';
import {SavedGameStore} from '../../../storage/games/store.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {CorrespondenceFiles} from './correspondence-files.ts';
import {type Downtime, downtimeFile, downtimeFormat, fitsDueTimes, safeRunningTime} from './downtime.ts';
import {type InboxItem, markSeen, readInbox} from './inbox.ts';

/** A correspondence duel on a player's list. */
export type ListedDuel = {readonly record: GameRecord; readonly isSeen: boolean};

/** Duels between people. Their records come with the names that the players have now. */
export class DuelStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;
	readonly #correspondence: CorrespondenceFiles;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
		this.#correspondence = folder.shared(CorrespondenceFiles);
	}

	unfinishedMatches(): GameRecord[] {
		return withCurrentNames(this.#documents, this.#games.unfinished(serverOwner));
	}

	/** A duel that has not been archived. The id is only compared with the names of files, and never becomes a path. */
	openDuel(id: string): GameRecord | undefined {
		const live = this.#documents.list(serverOwner).filter((other) => other === id);
		return this.#named(readOpen(this.#documents, serverOwner, live)[0] ?? this.#correspondence.withId(id));
	}

	/** A duel under way or over, given one of its accounts. */
	findDuel(id: string, account: string): GameRecord | undefined {
		return (
			this.openDuel(id) ??
			this.#folder.shared(SavedGameStore).finishedGame(directoryOf(this.#documents).playerOf(account), id)
		);
	}

	/** Whether a duel that `findDuel` cannot give has a file all the same: one that is damaged, or cannot be read. */
	hasDuelFile(id: string, account: string): boolean {
		const open = [serverOwner, correspondenceOwner].flatMap((folder) => this.#documents.entries(folder));
		const finished = new FinishedGames(this.#documents, directoryOf(this.#documents).playerOf(account));
		return (
			open.some((file) => file.startsWith(`${id}.`)) ||
			[...finished.files, ...finished.setAside].some((file) => idOfFinishedFile(file) === id)
		);
	}

	/** The duels whose end a player has not seen, oldest first. One that is not yet scored has no outcome. */
	inbox(player: string): {record: GameRecord; outcome?: Outcome}[] {
		const waiting = this.#games.recover(player).filter(({kind}) => policyOf(kind).isShared);
		const scored = this.#ended(player, ({game, isSeen}) => !isSeen && !waiting.some(({id}) => id === game));
		return [
			...scored.map(({record, points}) => ({record, outcome: {points}})),
			...waiting.map((record) => ({record})),
		];
	}

	markRead(player: string, games: readonly string[]): void {
		this.#documents.locked(() => markSeen(this.#documents, player, games));
	}

	/** A player's duels under way, and those whose result they have yet to see. `withSeen` adds the latest others. */
	correspondence(player: string, withSeen: boolean): ListedDuel[] {
		this.#games.recover(player);
		const open = this.#correspondence.of(directoryOf(this.#documents).accountsOf(player));
		const ended = this.#ended(
			player,
			({game, isKept = false, isSeen}) =>
				isKept && (withSeen || !isSeen) && !open.some(({id}) => id === game),
		);
		return [
			...withCurrentNames(this.#documents, open).map((record) => ({record, isSeen: false})),
			...ended.map(({record, isSeen = false}) => ({record, isSeen})),
		];
	}

	correspondenceWithCode(code: string): GameRecord | undefined {
		return this.#named(this.#correspondence.withCode(code));
	}

	/**
	 * The duels that must end, being due or having one player on both sides, and when the next of the others
	 * is due. Both times are running times.
	 */
	correspondenceToEnd(time: number): {ids: string[]; next: number | undefined} {
		const directory = directoryOf(this.#documents);
		const ids: string[] = [];
		let next: number | undefined;
		for (const {id, due, accounts} of this.#correspondence.all()) {
			const [first, second] = accounts.map((account) => directory.playerOf(account));
			if (due > time && first !== second) {
				next = Math.min(next ?? due, due);
			} else if (!Number.isNaN(due)) {
				ids.push(id);
			}
		}

		return {ids, next};
	}

	/** The running time as it was last saved. If that is lost or cannot be right, it is worked out from the open duels. */
	runningTime(mostDays: number): number | undefined {
		const downtime = this.#documents.read(downtimeFile, downtimeFormat);
		const saved = downtime && downtime.runningAt - downtime.total;
		const names = this.#correspondence.all().filter(({due}) => !Number.isNaN(due));
		const dueTimes = names.map(({due}) => due);
		if (saved !== undefined && fitsDueTimes(saved, dueTimes, mostDays)) {
			return saved;
		}

		const duels = readOpen(this.#documents, correspondenceOwner).flatMap(
			({kind}) => policyOf(kind).correspondence ?? [],
		);
		if (duels.length === 0) {
			return saved;
		}

		this.#documents.tell(
			`${this.#documents.pathOf(downtimeFile)} is missing or wrong, so deadlines were put back to give every duel at least a day.`,
		);
		return safeRunningTime(duels);
	}

	saveDowntime(downtime: Downtime): void {
		this.#documents.write(downtimeFile, downtimeFormat, downtime);
	}

	#named(record: GameRecord | undefined): GameRecord | undefined {
		return record && withCurrentNames(this.#documents, [record])[0];
	}

	#ended(player: string, isWanted: (item: InboxItem) => boolean): (InboxItem & {record: GameRecord})[] {
		const games = new FinishedGames(this.#documents, player);
		return readInbox(this.#documents, player)
			.filter(isWanted)
			.flatMap((item) => {
				const record = this.#named(games.find(item.game));
				return record ? [{...item, record}] : [];
			});
	}
}
