import {printLocation} from '../engine/notation.ts';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import {namesACell, parseAnswer, parseShotLine, withoutComment} from '../engine/shot-line.ts';
import type {Assistant} from '../play/assistant.ts';
import {type Lines, printRefusal, readCommand} from './lines.ts';

async function follow(assistant: Assistant, command: string): Promise<Refusal | undefined> {
	const {waters, target} = assistant.get();
	if (command.toLowerCase() === 'undo') {
		return assistant.undo();
	}

	if (command.toLowerCase() === 'new') {
		await assistant.restart();
		return undefined;
	}

	if (!target) {
		return refuse('Every ship is sunk; type new, undo or quit');
	}

	const shot = namesACell(command)
		? parseShotLine(waters.rules, command)
		: parseAnswer(waters.rules, target, command);
	return shot && !isRefusal(shot) ? assistant.record(shot) : shot;
}

export async function assistPlain(lines: Lines, assistant: Assistant): Promise<void> {
	for (;;) {
		const {target} = assistant.get();
		lines.print(target ? `Fire at ${printLocation(target)}` : 'GAME OVER');
		let command = '';
		while (command === '') {
			command = withoutComment(
				await readCommand(lines, target ? 'miss, hit, sunk NAME, undo or new: ' : 'new, undo or quit: '),
			);
		}

		if (command === 'quit') {
			return;
		}

		printRefusal(lines, await follow(assistant, command));
	}
}
