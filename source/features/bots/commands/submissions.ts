// Finds the bots in a folder of submissions, for `--bots`.

import fs from 'node:fs';
import path from 'node:path';
import {fitName, isSameName} from '../../../common/player-names.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {levels} from '../../../engine/rules/levels.ts';
import {diskCause} from '../../../storage/files/errors.ts';
import type {Bot} from './series.ts';

const isWindows = process.platform === 'win32';

/** A file's name is a pupil's text, so the shell must take it as one word. */
function shellWord(text: string): string {
	return isWindows ? `"${text}"` : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

const node = shellWord(process.execPath);
const interpreters = new Map(
	Object.entries({
		'.py': isWindows ? 'py' : 'python3',
		'.js': node,
		'.mjs': node,
		'.cjs': node,
		'.sh': 'sh',
		'.rb': 'ruby',
		'.java': 'java',
		'.jar': 'java -jar',
	}),
);

/** Nothing for a file that is no program. */
function commandOf(file: string): string | undefined {
	const stats = fs.statSync(file, {throwIfNoEntry: false});
	const extension = path.extname(file).toLowerCase();
	const interpreter = interpreters.get(extension);
	if (!stats?.isFile()) {
		return undefined;
	}

	if (interpreter) {
		return `${interpreter} ${shellWord(file)}`;
	}

	// A memory stick marks every file as a program, so only one with no extension is believed.
	const isProgram = extension === '.exe' || (extension === '' && (stats.mode & 0o111) !== 0);
	return isProgram ? shellWord(file) : undefined;
}

function entriesOf(folder: string): string[] {
	const names = fs.readdirSync(folder).filter((name) => !/^(\.|__)/.test(name));
	return names.sort().map((name) => path.resolve(folder, name));
}

/** A folder's program is its only one, or the one called `main` or `bot`. */
function commandIn(folder: string): string | undefined {
	const programs = entriesOf(folder).filter(commandOf);
	const chosen =
		programs.length === 1 ? programs : programs.filter((file) => /^(main|bot)$/i.test(path.parse(file).name));
	return chosen.length === 1 ? commandOf(chosen[0] as string) : undefined;
}

type Submissions = {readonly bots: readonly Bot[]; readonly passedOver: readonly string[]};

function gather(folder: string, earlier: readonly Bot[]): Submissions | Refusal {
	const bots = [...earlier];
	const passedOver: string[] = [];
	for (const entry of entriesOf(folder)) {
		const {base, name: stem} = path.parse(entry);
		const isFolder = fs.statSync(entry, {throwIfNoEntry: false})?.isDirectory();
		const command = isFolder ? commandIn(entry) : commandOf(entry);
		const name = fitName(isFolder ? base : stem);
		if (command === undefined) {
			passedOver.push(base);
		} else if ([...levels, ...bots.map((bot) => bot.name)].some((other) => isSameName(other, name))) {
			return refuse(`${quote(base)} would be called ${name}, as another player is; rename it`);
		} else {
			bots.push({name, command});
		}
	}

	return {bots, passedOver};
}

/** The `earlier` bots, and one for each program or folder in a folder, named after it. */
export function readSubmissions(folder: string, earlier: readonly Bot[]): Submissions | Refusal {
	try {
		const found = gather(folder, earlier);
		return isRefusal(found) || found.bots.length > earlier.length
			? found
			: refuse(`${folder} holds no program; a bot is a file such as ada.py, or a folder with a main.py`);
	} catch (error) {
		return refuse(`${folder} cannot be read: ${diskCause(error)}`);
	}
}
