// The `battleship` command, built as CommonJS. It runs program.js, from V8's cache of compiled code if there is one.
import fs from 'node:fs';
import path from 'node:path';
import {Script} from 'node:vm';
import {codeCache} from './code-cache.ts';

/** What the program is given, as `launch`. */
export type Launch = {
	/** Where the built files are. */
	readonly folder: string;
	/** Keeps the code compiled so far for later starts. Unset if this start had it already. */
	readonly keepCode: (() => void) | undefined;
};

function compile(filename: string): {script: Script; keepCode: Launch['keepCode']} {
	const source = fs.readFileSync(filename);
	const cache = codeCache(source);
	const cachedData = cache.read();
	const script = new Script(source.toString('latin1'), {filename, cachedData});
	const isKept = cachedData && !script.cachedDataRejected;
	return {script, keepCode: isKept ? undefined : (): void => cache.write(script.createCachedData())};
}

const {script, keepCode} = compile(path.join(__dirname, 'program.js'));
script.runInThisContext()(require, {folder: __dirname, keepCode} satisfies Launch);
