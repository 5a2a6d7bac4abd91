import fs from 'node:fs';
import path from 'node:path';
import {cellsOf, deploy} from '../../source/engine/fleet/fleet.ts';
import type {GameKind} from '../../source/engine/game/kinds.ts';
import {allLocations, includesLocation} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {newProfile} from '../../source/engine/accounts/profile.ts';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {type GameEvent, type GameRecord, placeEvent} from '../../source/engine/game/record.ts';
import {attemptsAt} from '../../source/scoring/events.ts';
import {type Entry, entryOf} from '../../source/scoring/game-index.ts';
import {localPlayer} from '../../source/scoring/scores.ts';
import {answerCalls} from '../../source/storage/worker/open-store.ts';
import {entrantsFile, entrantsFormat} from '../../source/storage/derived/event-tables.ts';
import {formFile, formFormat} from '../../source/storage/derived/form-tables.ts';
import type {Format} from '../../source/storage/files/format.ts';
import {finishedFile, openFile} from '../../source/storage/games/game-files.ts';
import {gameFormat} from '../../source/storage/games/game-format.ts';
import {ledgerFile, ledgerFormat} from '../../source/storage/derived/game-indexes.ts';
import {profileFile, profileFormat} from '../../source/storage/players/profiles.ts';
import {connectStorage} from '../../source/storage/storage.ts';
import {shuffled} from './fleets.ts';

const rules = modes.valencia;
export const event = {id: 'cup', name: 'cup', rules, games: 1, until: Date.parse('2999-01-01')};

/** Scoring games one by one would take an hour, so the files are written as that would leave them. */
function write<Value>(folder: string, name: string, {version}: Format<Value>, value: Value): void {
	fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
	fs.writeFileSync(path.join(folder, name), JSON.stringify({format: version, ...value}));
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
		events: [
			placeEvent(1, fleet),
			...shots.map((cell): GameEvent => ({type: 'fire', side: 0, cells: [cell]})),
		],
		notes: [],
	};
}

/** One game of the event for each player with a key, and the rest for the local player. Gives their ledgers. */
export function writeGames(folder: string, games: number, players: number): Map<string, Entry[]> {
	const random = seededRandom('full folder');
	const ledgers = new Map<string, Entry[]>();
	const terms = {id: event.id, name: event.name, number: 1, games: 1};
	for (let index = 0; index < games; index++) {
		const player = index < players ? index.toString(16).padStart(32, '0') : localPlayer;
		const kind: GameKind =
			index < players ? {type: 'event', event: terms, dueBy: event.until} : {type: 'solo'};
		const record = wonGame(`game${index}`, player, kind, 22 + random(28), random);
		const entry = entryOf(record, player);
		ledgers.set(player, ledgers.get(player) ?? []);
		// Any figure takes as long to read as the true one.
		ledgers.get(player)?.push({...entry, adjusted: (entry.shots ?? 0) + random(1e9) / 1e9});
		write(folder, finishedFile(player, record), gameFormat, record);
		if (player !== localPlayer) {
			write(folder, profileFile(player), profileFormat, {...newProfile, name: record.id});
		}
	}

	return ledgers;
}

/** Those games with all that is worked out from them, as a folder is that has been in use. */
export async function fillFolder(folder: string, games: number, players: number): Promise<void> {
	const place = {folder, scoreSheet: path.join(folder, 'topTenScores.txt'), isHosted: true};
	const storage = connectStorage(answerCalls(place), console.error);
	await storage('keepEvent', event);
	const ledgers = writeGames(folder, games, players);
	for (const [player, ledger] of ledgers) {
		write(folder, ledgerFile(player), ledgerFormat, {games: ledger.toReversed()});
	}

	const keyed = [...ledgers].filter(([player]) => player !== localPlayer);
	const standings = keyed.map(([player, [game]]) => ({
		player,
		form: game?.adjusted ?? 0,
		games: 1,
		discarded: 0,
	}));
	const entrants = keyed.map(([player, ledger]) => ({player, attempts: attemptsAt(ledger, event.id)}));
	write(folder, formFile(rules.key), formFormat, {standings: standings.sort((a, b) => a.form - b.form)});
	write(folder, entrantsFile(event.id), entrantsFormat, {entrants});
	await storage('rankings', localPlayer);
}

/** Saves a game that one more shot will win, with fewer shots in each run, so that it takes first place. */
export function saveNearWin(folder: string, player: string, run: number): {id: string; cell: string} {
	const record = wonGame(`near${run}`, player, {type: 'solo'}, 21 - run, seededRandom(`near ${run}`));
	const last = record.events.at(-1);
	write(folder, openFile(record), gameFormat, {...record, events: record.events.slice(0, -1)});
	return {id: record.id, cell: last?.type === 'fire' ? last.cells.map(printLocation).join() : ''};
}
