import fs from 'node:fs';
import path from 'node:path';
import {cellsOf, deploy} from '../../source/engine/fleet.ts';
import {allLocations, includesLocation} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/modes.ts';
import {newProfile} from '../../source/engine/profile.ts';
import {type Random, seededRandom} from '../../source/engine/random.ts';
import {type GameEvent, type GameRecord, placeEvent} from '../../source/engine/record.ts';
import {localPlayer} from '../../source/scoring/scores.ts';
import type {Format} from '../../source/storage/format.ts';
import {finishedFile} from '../../source/storage/game-files.ts';
import {gameFormat} from '../../source/storage/game-format.ts';
import {profileFile, profileFormat} from '../../source/storage/profiles.ts';
import {shuffled} from './fleets.ts';

const rules = modes.valencia;

function wonGame(random: Random): GameEvent[] {
	const fleet = deploy(rules, random);
	const ships = fleet.flatMap(cellsOf);
	const water = allLocations(rules).filter((cell) => !includesLocation(ships, cell));
	const shots = [...shuffled(water, random).slice(0, 10 + random(40)), ...ships];
	return [placeEvent(1, fleet), ...shots.map((cell): GameEvent => ({type: 'fire', side: 0, cells: [cell]}))];
}

/**
 * Writes one finished game for each player with a key, and the rest for the local player. Scoring them one by
 * one would take far longer, so the tables are left to a rebuild.
 */
export function fillFolder(folder: string, games: number, players: number): void {
	const write = <Value>(name: string, {version}: Format<Value>, value: Value): void => {
		fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
		fs.writeFileSync(path.join(folder, name), JSON.stringify({format: version, ...value}));
	};

	const random = seededRandom('full folder');
	for (let index = 0; index < games; index++) {
		const id = index < players ? index.toString(16).padStart(32, '0') : localPlayer;
		const name = `player${index}`;
		const time = Date.now();
		if (id !== localPlayer) {
			write(profileFile(id), profileFormat, {...newProfile, name});
		}

		const record: GameRecord = {
			id: `game${index}`,
			startedAt: time,
			updatedAt: time,
			rules,
			kind: {type: 'solo'},
			contestants: [{kind: 'player', id, name}],
			events: wonGame(random),
			notes: [],
		};
		write(finishedFile(id, record), gameFormat, record);
	}
}
