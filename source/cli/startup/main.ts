import {pathToFileURL} from 'node:url';
import {diskCause} from '../../storage/files/errors.ts';
import {commandProcess, serverProcess} from '../../terminal/process/stdio.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {LocalRequest} from '../arguments/local.ts';
import type {UsageReply} from '../io/output.ts';
import {reply} from '../io/output.ts';
import type {Launch} from './launch.ts';
import {runLocal} from './local.ts';
import {thisMachine} from './machine.ts';
import {keepWorkersInMemory} from './workers-in-memory.ts';

declare const launch: Launch;

async function parseWords(words: readonly string[]): Promise<LocalRequest | UsageReply> {
	return words.length === 0
		? {command: 'game', plain: false}
		: (await import('./on-demand.ts')).parseLocal(words);
}

function run(request: LocalRequest, stdio: Stdio): Promise<number | undefined> {
	const machine = thisMachine(pathToFileURL(`${launch.folder}/`));
	const terminal = stdio.terminal && {...stdio.terminal, onFirstFrame: launch.keepCode};
	return runLocal(request, {...stdio, terminal}, keepWorkersInMemory(machine));
}

const request = await parseWords(process.argv.slice(2));
const {stdio, exit} = request.command === 'serve' ? serverProcess() : commandProcess(diskCause);
await exit(request.command === 'reply' ? reply(stdio, request) : await run(request, stdio));
