import {printLocation} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {printAssumptions} from '../../plain/analysis/odds.ts';
import {type LineIo, printRefusal, readCommand} from '../../plain/io/line-io.ts';
import type {Assistant} from './assistant.ts';
import {withoutComment} from './shot-import/line.ts';
import {parseReply} from './shot-import/reply.ts';

const help = [
	'Answer with miss (or m), hit (or h), or sunk.',
	'Add the ship if you were told it: sunk NAME, sunk 3 for its length, or hit NAME.',
	'For another cell, give it first, as in B2 hit.',
	'undo takes back an answer, new starts the next game, and quit leaves.',
];

async function obeyLine(assistant: Assistant, line: string): Promise<Refusal | undefined> {
	const command = withoutComment(line).toLowerCase();
	const {waters, target} = assistant.get();
	if (command === 'undo') {
		return assistant.undo();
	}

	if (command === 'new') {
		await assistant.restart();
		return undefined;
	}

	if (!target) {
		return refuse('Every ship is sunk; type new, undo or quit');
	}

	const shot = parseReply(waters.rules, target, line);
	return shot && !isRefusal(shot) ? assistant.record(shot) : shot;
}

export async function assistPlain(lines: LineIo, assistant: Assistant): Promise<void> {
	const assumptions = printAssumptions(assistant.get().waters.rules);
	// These go in the first prompt, since this command is also a bot, whose output must begin with a shot.
	let preamble = `${assumptions.join('\n')}\n`;
	for (;;) {
		const {target} = assistant.get();
		lines.print(target ? `Fire at ${printLocation(target)}` : 'GAME OVER');
		let line = '';
		while (withoutComment(line) === '') {
			const prompt = target ? 'miss, hit, sunk NAME, undo, new or help: ' : 'new, undo or quit: ';
			line = await readCommand(lines, preamble + prompt);
			preamble = '';
		}

		const command = withoutComment(line);
		if (/^(?:quit|exit)$/i.test(command)) {
			return;
		}

		if (/^(?:help|\?)$/i.test(command)) {
			lines.print(...help, ...assumptions);
		} else {
			printRefusal(lines, await obeyLine(assistant, line));
		}
	}
}
