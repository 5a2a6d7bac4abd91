import {diskCause} from '../storage/errors.ts';
import {commandProcess, serverProcess} from '../terminal/process-stdio.ts';
import {runLocal} from './local.ts';
import {thisMachine} from './machine.ts';
import {reply} from './output.ts';
import type {LocalRequest, UsageReply} from './request.ts';

async function parseWords(words: readonly string[]): Promise<LocalRequest | UsageReply> {
	return words.length === 0
		? {command: 'game', plain: false}
		: (await import('./on-demand.ts')).parseLocal(words);
}

const request = await parseWords(process.argv.slice(2));
const {stdio, exit} = request.command === 'serve' ? serverProcess() : commandProcess(diskCause);
await exit(
	request.command === 'reply'
		? reply(stdio, request)
		: await runLocal(request, stdio, thisMachine(new URL('.', import.meta.url))),
);
