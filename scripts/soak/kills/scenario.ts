import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import type {GameRecord} from '../../../source/engine/game/record.ts';
import type {Random} from '../../../source/engine/random/random.ts';
import type {Finished, PipedProcess} from '../../harness/piped-process.ts';
import type {StoredGames} from '../stored.ts';

/** The data folder as the next start finds it, and the games that are new in it. */
export type Aftermath = {readonly stored: StoredGames; readonly added: readonly GameRecord[]};

/**
 * Starts something on `home`/data, which earlier kills have left as it is, and kills it. The check that it
 * gives asserts that all that was shown has been kept, and says how many results that was.
 */
export type Scenario = (home: string, random: Random) => Promise<(aftermath: Aftermath) => number>;

/** In milliseconds: how long a program may take over its first save, and rest after one before it is killed. */
const patience = {first: 20_000, later: 1000};

/**
 * Kills a program in the midst of a save: at one of the next changes to the folder where files are staged,
 * of which a save makes about six.
 */
export async function killWhileSaving(
	program: PipedProcess,
	home: string,
	changes: number,
): Promise<Finished> {
	const staging = path.join(home, 'data/staging');
	fs.mkdirSync(staging, {recursive: true});
	const kill = (): void => void program.kill();
	let seen = 0;
	let timer = setTimeout(kill, patience.first);
	const watcher = fs.watch(staging, () => {
		clearTimeout(timer);
		timer = setTimeout(kill, patience.later);
		if (++seen >= changes) {
			kill();
		}
	});
	const finished = await program.finished;
	clearTimeout(timer);
	watcher.close();
	assert.ok(seen > 0, `It never saved:\n${finished.stdout}\n${finished.stderr}`);
	return finished;
}
