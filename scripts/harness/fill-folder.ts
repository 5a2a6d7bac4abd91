import fs from 'node:fs';
import path from 'node:path';
import {newProfile} from '../../source/engine/accounts/profile.ts';
import {cellsOf, deploy} from '../../source/engine/fleet/fleet.ts';
import type {GameKind} from '../../source/engine/game/kinds.ts';
import {type GameRecord, type Move, placeMove} from '../../source/engine/game/record.ts';
import {allLocations, includesLocation} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {attemptsAt} from '../../source/features/competitions/scoring/marks.ts';
import {entrantsFile, entrantsFormat} from '../../source/features/competitions/store/event-tables.ts';
import {skillsFile, skillsFormat} from '../../source/features/competitions/store/skill-store.ts';
import {formFile, formFormat} from '../../source/features/scores/store.ts';
import {emptyCareer} from '../../source/scoring/career.ts';
import {type IndexedGame, indexEntryOf} from '../../source/scoring/game-index.ts';
import {localPlayer} from '../../source/scoring/scores.ts';
import {careerFile, careerFormat} from '../../source/storage/derived/careers.ts';
import {gameIndexFile, gameIndexFormat} from '../../source/storage/derived/game-indexes.ts';
import type {Format} from '../../source/storage/files/format.ts';
import {gameFormat} from '../../source/storage/games/game-format.ts';
import {finishedFile, openFile} from '../../source/storage/games/game-paths.ts';
import {profileFile, profileFormat} from '../../source/storage/players/profiles.ts';
import type {ServerStorage} from '../../source/storage/storage.ts';
import {connectStorage} from '../../source/storage/storage.ts';
import {answerCalls} from '../../source/storage/worker/open-store.ts';
import {serverParts} from './features.ts';
import {shuffled} from './fleets.ts';

const rules = modes.valencia;
export const event = {id: 'cup', name: 'cup', rules, games: 1, until: Date.parse('2999-01-01')};

type GameIndexes = Map<string, IndexedGame[]>;

/** Scoring games one by one would take an hour, so the files are written as that would leave them. */
function write<Value>(
	folder: string,
	name: string,
	format: Pick<Format<Value>, 'encode'>,
	value: Value,
): void {
	fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
	fs.writeFileSync(path.join(folder, name), JSON.stringify(format.encode(value)));
}

function wonGame(id: string, player: string, kind: GameKind, misses: number, random: Random): GameRecord {
	const fleet = deploy(rules, random);
	const ships = fleet.flatMap(cellsOf);
	const water = allLocations(rules).filter((cell) => !includesLocation(ships, cell));
	const shots = [...shuffled(water, random).slice(0, misses), ...ships];
	const time = Date.now();
	return {
		id,
		startedAt: time,
		updatedAt: time,
		rules,
		kind,
		contestants: [{kind: 'player', id: player, name: id}],
		moves: [placeMove(1, fleet), ...shots.map((cell): Move => ({type: 'fire', side: 0, cells: [cell]}))],
		notes: [],
	};
}

/** One game of the event for each player with a key, and the rest for the local player. Gives their game indexes. */
export function writeGames(
	folder: string,
	games: number,
	players: number,
	format: Pick<Format<GameRecord>, 'encode'> = gameFormat,
): GameIndexes {
	const random = seededRandom('full folder');
	const gameIndexes = new Map<string, IndexedGame[]>();
	const terms = {id: event.id, name: event.name, number: 1, games: 1};
	for (let index = 0; index < games; index++) {
		const player = index < players ? index.toString(16).padStart(32, '0') : localPlayer;
		const kind: GameKind =
			index < players ? {type: 'event', event: terms, dueBy: event.until} : {type: 'solo'};
		const record = wonGame(`game${index}`, player, kind, 22 + random(28), random);
		const entry = indexEntryOf(record, player);
		gameIndexes.set(player, gameIndexes.get(player) ?? []);
		// Any figure takes as long to read as the true one.
		gameIndexes.get(player)?.push({...entry, adjusted: (entry.shots ?? 0) + random(1e9) / 1e9});
		write(folder, finishedFile(player, record), format, record);
		if (player !== localPlayer) {
			write(folder, profileFile(player), profileFormat, {...newProfile, name: record.id});
		}
	}

	return gameIndexes;
}

/** Those games and their indexes as 1.2.0 wrote them, so that it can read them too. */
export function writeReleasedGames(folder: string, games: number, players: number): GameIndexes {
	const gameIndexes = writeGames(folder, games, players, {
		encode: ({moves, ...record}) => ({format: 3, ...record, events: moves}),
	});
	for (const [player, gameIndex] of gameIndexes) {
		write(folder, gameIndexFile(player), {encode: (games) => ({format: 2, games})}, gameIndex.toReversed());
	}

	return gameIndexes;
}

/** Those games with all that is worked out from them, as a folder is that has been in use. */
export async function fillFolder(folder: string, games: number, players: number): Promise<void> {
	const gameIndexes = writeGames(folder, games, players);
	for (const [player, gameIndex] of gameIndexes) {
		write(folder, gameIndexFile(player), gameIndexFormat, {games: gameIndex.toReversed()});
	}

	await addTables(folder, gameIndexes);
}

/** Adds the event, and the tables that follow from these games. */
export async function addTables(folder: string, gameIndexes: GameIndexes): Promise<void> {
	const place = {folder, scoresFile: path.join(folder, 'topTenScores.txt'), isServer: true};
	const storage = connectStorage(answerCalls(place, serverParts.stores), console.error) as ServerStorage;
	await storage.events.keepEvent(event);
	const keyed = [...gameIndexes].filter(([player]) => player !== localPlayer);
	const standings = keyed.map(([player, [game]]) => ({
		player,
		form: game?.adjusted ?? 0,
		games: 1,
		discarded: 0,
		hinted: 0,
	}));
	const entrants = keyed.map(([player, gameIndex]) => ({player, attempts: attemptsAt(gameIndex, event.id)}));
	write(folder, formFile(rules.key), formFormat, {standings: standings.sort((a, b) => a.form - b.form)});
	write(folder, entrantsFile(event.id), entrantsFormat, {entrants});
	const skills = keyed.flatMap(([, gameIndex]) =>
		gameIndex.map(({game}) => ({game, skill: 50, choices: 30, matches: 10})),
	);
	write(folder, skillsFile(event.id), skillsFormat, {games: skills});
	for (const [player, gameIndex] of keyed) {
		const solo = gameIndex.map(({key, shots = 1}) => ({mode: key, shots, games: 1}));
		write(folder, careerFile(player), careerFormat, {...emptyCareer, solo});
	}

	await storage.scores.rankings(localPlayer);
}

/** Saves a game that one more shot will win, with fewer shots in each run, so that it takes first place. */
export function saveNearWin(folder: string, player: string, run: number): {id: string; cell: string} {
	const record = wonGame(`near${run}`, player, {type: 'solo'}, 21 - run, seededRandom(`near ${run}`));
	const last = record.moves.at(-1);
	write(folder, openFile(record), gameFormat, {...record, moves: record.moves.slice(0, -1)});
	return {id: record.id, cell: last?.type === 'fire' ? last.cells.map(printLocation).join() : ''};
}
