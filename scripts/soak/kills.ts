import assert from 'node:assert/strict';
import pLimit from 'p-limit';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {inScratch} from '../harness/piped-process.ts';
import {killBackup, killEvent, killMerge} from './kills/admin.ts';
import {killClassChange} from './kills/classes.ts';
import {killCorrespondence} from './kills/correspondence.ts';
import {killDrill} from './kills/drill.ts';
import {killErasing} from './kills/erase.ts';
import {killBringingAlong, killGuestGame, killNaming} from './kills/guests.ts';
import {killLocalGame} from './kills/plain-games.ts';
import {killPuzzle} from './kills/puzzle.ts';
import type {Scenario} from './kills/scenario.ts';
import {killServer} from './kills/server.ts';
import {killUpgrade} from './kills/upgrade.ts';
import {killVoyage, killVoyageEnd} from './kills/voyage.ts';
import {killArmedDuel, killWeapons} from './kills/weapons.ts';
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
	weapons: killWeapons,
	'armed duel': killArmedDuel,
	"voyage's end": killVoyageEnd,
	guest: killGuestGame,
	naming: killNaming,
	'bringing along': killBringingAlong,
	class: killClassChange,
	erase: killErasing,
};

export const scenarioNames: readonly string[] = Object.keys(scenarios);

/** Every game in a folder is read after every kill, so one folder for all would cost the square of the kills. */
const killsPerFolder = 25;
/** A scenario mostly waits on one process at a time. */
const foldersAtOnce = 2;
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
export async function soakKills(kills: number, seed: string, names = scenarioNames): Promise<string> {
	const perFolder = Math.min(killsPerFolder, Math.ceil(kills / foldersAtOnce));
	const failures: Error[] = [];
	let shots = 0;
	async function killInFolder(home: string, first: number): Promise<void> {
		const known = new Set<string>();
		for (let kill = first; kill < Math.min(kills, first + perFolder) && failures.length === 0; kill++) {
			const name = names[kill % names.length] ?? '';
			try {
				const scenario = scenarios[name] ?? assert.fail(`Choose from ${scenarioNames.join(', ')}`);
				const kept = await killAndCheck(scenario, home, known, seededRandom(`${seed} ${kill}`));
				shots += kept;
			} catch (cause) {
				failures.push(new Error(`Kill ${kill + 1}, ${name}`, {cause}));
			}
		}
	}

	const start = Date.now();
	const firsts = Array.from({length: Math.ceil(kills / perFolder)}, (_, folder) => folder * perFolder);
	await pLimit(foldersAtOnce).map(firsts, (first) => inScratch((home) => killInFolder(home, first)));
	if (failures[0]) {
		throw failures[0];
	}

	const seconds = Math.round((Date.now() - start) / 1000);
	return `${kills} kills in ${seconds} s (${names.slice(0, kills).join(', ')}): all ${shots} shots shown were kept, and no score was lost or doubled`;
}
