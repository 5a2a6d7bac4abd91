import {processStdio} from '../terminal/process-stdio.ts';
import {runLocal} from './local.ts';
import {thisMachine} from './machine.ts';
import {reply} from './output.ts';
import type {LocalRequest, UsageReply} from './request.ts';

async function parseWords(words: readonly string[]): Promise<LocalRequest | UsageReply> {
	return words.length === 0
		? {command: 'menu', plain: false}
		: (await import('./on-demand.ts')).parseLocal(words);
}

const stdio = processStdio();
const request = await parseWords(process.argv.slice(2));
const code =
	request.command === 'reply'
		? reply(stdio, request)
		: await runLocal(request, stdio, thisMachine(new URL('.', import.meta.url)));
// For a server a signal is the proper way to end; any other command has been interrupted.
const signalCode: unknown = request.command === 'serve' ? undefined : stdio.signal.reason;

// Exit outright once the output has gone, since open input and worker threads would keep Node waiting.
process.stdout.write('', () =>
	process.stderr.write('', () => process.exit(typeof signalCode === 'number' ? signalCode : code)),
);
