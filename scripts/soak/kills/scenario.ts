import fs from 'node:fs';
import path from 'node:path';
import type {Random} from '../../../source/engine/random.ts';
import type {GameRecord} from '../../../source/engine/record.ts';
import type {Finished, PipedProcess} from '../../harness/piped-process.ts';
import type {StoredGames} from '../stored.ts';

/** The data folder as the next start finds it, and the games that are new in it. */
export type Aftermath = {readonly stored: StoredGames; readonly added: readonly GameRecord[]};

/**
 * Starts something on `home`/data, which earlier kills have left as it is, and kills it. The check that it
 * gives asserts that all that was shown has been kept, and says how many results that was.
 */
export type Scenario = (home: string, random: Random) => Promise<(aftermath: Aftermath) => number>;

/** In milliseconds: when a program has written nothing for this long, it is killed where it stands. */
const restingAfter = 1500;

/** Kills a program in the midst of a save: at one of the next changes to the folder where files are staged. */
export async function killWhileSaving(
	program: PipedProcess,
	home: string,
	changes: number,
): Promise<Finished> {
	const staging = path.join(home, 'data/staging');
	fs.mkdirSync(staging, {recursive: true});
	let seen = 0;
	const timer = setTimeout(() => program.kill(), restingAfter);
	const watcher = fs.watch(staging, () => void (++seen >= changes ? program.kill() : timer.refresh()));
	try {
		return await program.finished;
	} finally {
		clearTimeout(timer);
		watcher.close();
	}
}
