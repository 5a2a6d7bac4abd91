import {pathToFileURL} from 'node:url';
import type {LocalRequest} from '../cli/arguments/local.ts';
import type {UsageReply} from '../cli/io/output.ts';
import {reply} from '../cli/io/output.ts';
import {runLocal} from '../cli/startup/local.ts';
import {thisMachine} from '../cli/startup/machine.ts';
import {keepWorkersInMemory} from '../cli/startup/workers-in-memory.ts';
import {features} from '../features/index.ts';
import {diskCause} from '../storage/files/errors.ts';
import {commandProcess, serverProcess} from '../terminal/process/stdio.ts';
import type {Stdio} from '../terminal/terminal.ts';
import type {Launch} from './launch.ts';

declare const launch: Launch;

async function parseWords(words: readonly string[]): Promise<LocalRequest | UsageReply> {
	return words.length === 0
		? {command: 'game', plain: false}
		: (await import('../cli/startup/on-demand.ts')).parseLocal(words);
}

function run(request: LocalRequest, stdio: Stdio): Promise<number | undefined> {
	const machine = thisMachine(pathToFileURL(`${launch.folder}/`), features);
	const terminal = stdio.terminal && {...stdio.terminal, onFirstFrame: launch.keepCode};
	return runLocal(request, {...stdio, terminal}, keepWorkersInMemory(machine));
}

const request = await parseWords(process.argv.slice(2));
const {stdio, exit} = request.command === 'serve' ? serverProcess() : commandProcess(diskCause);
await exit(request.command === 'reply' ? reply(stdio, request) : await run(request, stdio));
