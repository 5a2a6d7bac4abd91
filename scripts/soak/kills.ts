import assert from 'node:assert/strict';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {inScratch} from '../harness/piped-process.ts';
import {killBackup, killEvent, killMerge} from './kills/admin.ts';
import {killCorrespondence} from './kills/correspondence.ts';
import {killDrill} from './kills/drill.ts';
import {killLocalGame} from './kills/plain-games.ts';
import {killPuzzle} from './kills/puzzle.ts';
import type {Scenario} from './kills/scenario.ts';
import {killServer} from './kills/server.ts';
import {killUpgrade} from './kills/upgrade.ts';
import {killVoyage} from './kills/voyage.ts';
import {killWebServer} from './kills/web.ts';
import {StoredGames} from './stored.ts';

const scenarios: Readonly<Record<string, Scenario>> = {
	'solo game': killLocalGame(['play'], ''),
	duel: killLocalGame(['duel'], 'random\n'),
	server: killServer,
	'web server': killWebServer,
	correspondence: killCorrespondence,
	upgrade: killUpgrade,
	drill: killDrill,
	puzzle: killPuzzle,
	voyage: killVoyage,
	merge: killMerge,
	event: killEvent,
	backup: killBackup,
};

/** Every game in a folder is read after every kill, so one folder for all would cost the square of the kills. */
const killsPerFolder = 25;
/** A save that has to wait for a dead process's lock to grow old takes ten seconds. */
const blockedAfter = 5000;

/** Gives the number of results that were shown and kept. `known` holds the games of earlier kills. */
async function killAndCheck(
	scenario: Scenario,
	home: string,
	known: Set<string>,
	random: Random,
): Promise<number> {
	const check = await scenario(home, random);
	const stored = new StoredGames(home);
	const start = Date.now();
	stored.profiles.changeProfile('local', {settings: {bell: random(2) === 0}});
	assert.ok(Date.now() - start < blockedAfter, 'A stale lock blocked the next save');
	const added = stored.all().filter(({id}) => !known.has(id));
	const kept = check({stored, added});
	stored.assertScoredOnce();
	for (const {id} of added) {
		known.add(id);
	}

	return kept;
}

/** Takes the scenarios in turn, and checks the data folder after each kill. */
export async function soakKills(kills: number, seed: string): Promise<string> {
	const random = seededRandom(seed);
	const turns = Object.entries(scenarios);
	let shots = 0;
	for (let first = 0; first < kills; first += killsPerFolder) {
		await inScratch(async (home) => {
			const known = new Set<string>();
			for (let kill = first; kill < Math.min(kills, first + killsPerFolder); kill++) {
				const [name, scenario] = turns[kill % turns.length] as [string, Scenario];
				shots += await killAndCheck(scenario, home, known, random).catch((cause: unknown) => {
					throw new Error(`Kill ${kill + 1}, ${name}`, {cause});
				});
			}
		});
	}

	return `${kills} kills (${Object.keys(scenarios).join(', ')}): all ${shots} shots shown were kept, and no score was lost or doubled`;
}
