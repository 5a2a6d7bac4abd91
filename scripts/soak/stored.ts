import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {shotsBy} from '../../source/engine/game/game.ts';
import {policyOf} from '../../source/engine/game/kinds.ts';
import {type GameRecord, sideOf, unrankedReason} from '../../source/engine/game/record.ts';
import {replay} from '../../source/engine/game/replay.ts';
import {printShot} from '../../source/engine/notation/notation.ts';
import {storedPlayers} from '../../source/storage/accounts/accounts-file.ts';
import {NeedsRebuild} from '../../source/storage/derived/long-work.ts';
import {ScoreStore} from '../../source/storage/derived/store.ts';
import {Documents} from '../../source/storage/files/documents.ts';
import {serverOwner} from '../../source/storage/games/game-paths.ts';
import {SavedGameStore} from '../../source/storage/games/store.ts';
import {ProfileStore} from '../../source/storage/players/store.ts';
import {coreStores} from '../../source/storage/store.ts';
import {DataFolder} from '../../source/storage/store-part.ts';
import {serverParts} from '../harness/features.ts';

function isDuel(record: GameRecord): boolean {
	return policyOf(record.kind).duel !== undefined;
}

/** Makes a call to the store, with any rebuild that it asks for done on the spot. */
export function rebuilding<Result>(call: () => Result): Result {
	try {
		return call();
	} catch (error) {
		if (!(error instanceof NeedsRebuild)) {
			throw error;
		}

		Array.from(error.start());
		return rebuilding(call);
	}
}

/** Looks into a data folder as the next start would. Any damaged file fails the run. */
export class StoredGames {
	readonly folder: DataFolder;
	readonly scores: ScoreStore;
	readonly profiles: ProfileStore;
	readonly #games: SavedGameStore;
	readonly #documents: Documents;

	constructor(home: string) {
		const folder = path.join(home, 'data');
		this.folder = new DataFolder(
			{folder, scoresFile: path.join(folder, 'topTenScores.txt')},
			[coreStores, ...serverParts.stores],
			assert.fail,
		);
		this.scores = new ScoreStore(this.folder);
		this.profiles = new ProfileStore(this.folder);
		this.#games = new SavedGameStore(this.folder);
		this.#documents = new Documents(folder, assert.fail);
		rebuilding(() => this.scores.rankings(undefined));
	}

	get players(): string[] {
		return storedPlayers(this.#documents);
	}

	playerNamed(name: string): string {
		return (
			this.players.find((id) => this.profiles.profile(id).name === name) ?? assert.fail(`${name} is lost`)
		);
	}

	finished(player: string): readonly GameRecord[] {
		return rebuilding(() => this.#games.finishedGames(player, 0, Number.POSITIVE_INFINITY)).records;
	}

	all(): GameRecord[] {
		const matches = this.#games.unfinishedGames(serverOwner);
		return [
			...matches,
			...this.players.flatMap((player) => [...this.#games.unfinishedGames(player), ...this.finished(player)]),
		];
	}

	/** Each finished game is in its players' totals once, and on a table at most once. */
	assertScoredOnce(): void {
		for (const player of this.players) {
			const counted = this.finished(player).filter(
				(record) => !unrankedReason(record) && replay(record).ending?.winner !== undefined,
			);
			const wins = counted.filter(
				(record) => isDuel(record) && replay(record).ending?.winner === sideOf(record, player),
			);
			const {solo, duels, dailies} = rebuilding(() => this.scores.career(player));
			const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);
			assert.equal(
				total(solo.map(({games}) => games)) + dailies.length,
				counted.filter((record) => !isDuel(record) && !policyOf(record.kind).stage).length,
				'solo games counted',
			);
			assert.equal(
				total(duels.map((tally) => tally.wins + tally.losses)),
				counted.filter(isDuel).length,
				'duels counted',
			);
			assert.equal(total(duels.map((tally) => tally.wins)), wins.length, 'wins counted');
		}

		for (const {ranking} of rebuilding(() => this.scores.rankings(undefined))) {
			assert.equal(new Set(ranking.top.map(({game}) => game)).size, ranking.top.length, 'games on a table');
		}
	}
}

/** The result lines that a plain game printed for one side of a record. */
export function resultLines(record: GameRecord, side: 0 | 1): string[] {
	return shotsBy(replay(record), side).map((shot) => printShot(record.rules, shot));
}

function filesNaming(folder: string, name: string): string[] {
	const pattern = new RegExp(name, 'i');
	return fs
		.readdirSync(folder, {recursive: true, withFileTypes: true})
		.filter((entry) => entry.isFile())
		.map((entry) => path.join(entry.parentPath, entry.name))
		.filter((file) => pattern.test(file + fs.readFileSync(file, 'utf8')));
}

/** Gives a running server time to take a name out of every file, whatever its kind. */
export async function assertNamedNowhere(home: string, name: string): Promise<void> {
	for (const deadline = Date.now() + 20_000; ; await sleep(50)) {
		try {
			return assert.deepEqual(filesNaming(path.join(home, 'data'), name), []);
		} catch (error) {
			// A file may also go while it is being read.
			if (Date.now() > deadline) {
				throw error;
			}
		}
	}
}
