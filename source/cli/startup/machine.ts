import type {Feature} from '../../feature.ts';
import '../../storage/files/home.ts';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';
import {type Clock, systemClock} from '../../common/clock.ts';
import type {Random} from '../../engine/random/random.ts';
import {noHome} from '../../storage/files/home.ts';
import type {StoreOptions} from '../../storage/store-part.ts';
import type {LocalOptions} from '../command.ts';
import {expandHome} from '../io/home-path.ts';

/** What the game takes from the machine that it runs on. Tests pass their own clock and random source. */
export type Machine = {
	readonly clock: Clock;
	readonly random: Random;
	readonly features: readonly Feature[];
	readonly workers: {readonly solver: URL; readonly storage: URL};
};

export function workersIn(folder: URL): Machine['workers'] {
	return {solver: new URL('solver-worker.js', folder), storage: new URL('storage-worker.js', folder)};
}

/** Loads its module on first use, since the menu needs no chance. */
function systemRandom(bound: number): number {
	return process.getBuiltinModule('node:crypto').randomInt(bound);
}

export function thisMachine(builtFolder: URL, features: readonly Feature[]): Machine {
	return {clock: systemClock, random: systemRandom, features, workers: workersIn(builtFolder)};
}

/** The system's folder for the game's data. If there is none, this ends the process, before anything is drawn. */
function usualFolder(): string {
	const folder = (): string => envPaths('battleship', {suffix: ''}).data;
	// The specification says to ignore a relative path, but earlier releases may have kept games under one.
	if (!path.isAbsolute(folder()) && !fs.existsSync(folder())) {
		delete process.env.XDG_DATA_HOME;
	}

	const data = folder();
	if (data.startsWith(path.join(noHome, path.sep))) {
		fs.writeSync(
			2,
			'Error: This user has no home folder. Say where to keep games with --data-dir or BATTLESHIP_DATA_DIR.\n',
		);
		process.exit(1);
	}

	return data;
}

/** By default a server keeps to a subfolder, so that its tables are not its admin's own. */
export function storePlace({dataDir, scoresFile}: LocalOptions, defaultSubfolder = ''): StoreOptions {
	const chosen = dataDir ?? expandHome(process.env.BATTLESHIP_DATA_DIR ?? '');
	const folder = path.resolve(chosen || path.join(usualFolder(), defaultSubfolder));
	return {folder, scoresFile: path.resolve(scoresFile ?? path.join(folder, 'topTenScores.txt'))};
}

export function loginName(): string {
	try {
		return os.userInfo().username;
	} catch {
		// The user has no entry in the system's list, as in some containers.
		return process.env.USER ?? '';
	}
}
