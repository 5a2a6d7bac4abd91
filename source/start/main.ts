import {pathToFileURL} from 'node:url';
import type {LocalRequest} from '../cli/command.ts';
import {menuRequest} from '../cli/commands/game.ts';
import {isReply, reply, type UsageReply} from '../cli/io/output.ts';
import {runLocal} from '../cli/startup/local.ts';
import {thisMachine} from '../cli/startup/machine.ts';
import {keepWorkersInMemory} from '../cli/startup/workers-in-memory.ts';
import {features} from '../features/index.ts';
import {diskCause} from '../storage/files/errors.ts';
import {commandProcess, serverProcess} from '../terminal/process/stdio.ts';
import type {Stdio} from '../terminal/terminal.ts';
import type {Launch} from './launch.ts';

declare const launch: Launch;

const machine = keepWorkersInMemory(thisMachine(pathToFileURL(`${launch.folder}/`), features));

/** The menu starts without the parser or the table of commands. */
async function parseWords(words: readonly string[]): Promise<LocalRequest | UsageReply> {
	return words.length === 0
		? {...menuRequest, options: {}}
		: (await import('../cli/startup/command-line.ts')).readCommandLine(words, machine);
}

function run(request: LocalRequest, stdio: Stdio): Promise<number | undefined> {
	const terminal = stdio.terminal && {...stdio.terminal, onFirstFrame: launch.keepCode};
	return runLocal(request, {...stdio, terminal}, machine);
}

const request = await parseWords(process.argv.slice(2));
const isServer = !isReply(request) && request.command.name === 'serve';
const {stdio, exit} = isServer ? serverProcess() : commandProcess(diskCause);
await exit(isReply(request) ? reply(stdio, request) : await run(request, stdio));
