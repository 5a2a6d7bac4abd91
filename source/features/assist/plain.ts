import {soundingShot} from '../../engine/game/weapon-use.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import {parseUse} from '../../engine/notation/weapon-line.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {printAssumptions} from '../../plain/analysis/odds.ts';
import {type LineIo, printRefusal, readCommand} from '../../plain/io/line-io.ts';
import type {Assistant} from './assistant.ts';
import {type Advice, awaitedSonar, printCall} from './assistant.ts';
import {parseReply, withoutComment} from './shot-import/line.ts';

const help = [
	'Answer with miss (or m), hit (or h), or sunk.',
	'Add the ship if you were told it: sunk NAME, sunk 3 for its length, or hit NAME.',
	'For another cell, give it first, as in B2 hit.',
	'undo takes back an answer, new starts the next game, and quit leaves.',
];

const weaponHelp = [
	'Answer a sonar with its number, and another weapon cell by cell, or as in D5 miss; E4 hit.',
	'To use a weapon of your own choice, type it, as in strike C4.',
];

async function takeAnswer(assistant: Assistant, text: string): Promise<Refusal | undefined> {
	const advice = assistant.get();
	const {waters, target} = advice;
	if (!target) {
		return refuse('Every ship is sunk; type new, undo or quit');
	}

	const sonar = awaitedSonar(advice);
	const bare = withoutComment(text);
	if (sonar && /^\d{1,2}$/.test(bare)) {
		return assistant.record(soundingShot(sonar, Number(bare)));
	}

	const use = parseUse(waters.rules, bare);
	if (use && !isRefusal(use)) {
		return assistant.choose(use);
	}

	const shot = parseReply(waters.rules, target, text);
	return shot && !isRefusal(shot) ? assistant.record(shot) : shot;
}

function promptFor(advice: Advice): string {
	const {target, weapon} = advice;
	if (!target) {
		return 'new, undo or quit: ';
	}

	const answers = 'miss, hit, sunk NAME';
	const forWeapon = awaitedSonar(advice) ? 'Its number' : `At ${printLocation(target)}: ${answers}`;
	return `${weapon ? forWeapon : answers}, undo, new or help: `;
}

async function obeyLine(assistant: Assistant, line: string): Promise<Refusal | undefined> {
	const command = withoutComment(line).toLowerCase();
	if (command === 'undo') {
		return assistant.undo();
	}

	if (command === 'new') {
		await assistant.restart();
		return undefined;
	}

	for (const part of assistant.get().weapon ? line.split(/[;,](?= ?[a-z]\d)/i) : [line]) {
		const refusal = await takeAnswer(assistant, part);
		if (refusal) {
			return refusal;
		}
	}

	return undefined;
}

export async function assistPlain(lines: LineIo, assistant: Assistant): Promise<void> {
	const {rules} = assistant.get().waters;
	const assumptions = printAssumptions(rules);
	// These go in the first prompt, since this command is also a bot, whose output must begin with a shot.
	let preamble = `${assumptions.join('\n')}\n`;
	for (;;) {
		const advice = assistant.get();
		lines.print(
			advice.weapon?.hasBegun && advice.target ? `And at ${printLocation(advice.target)}` : printCall(advice),
		);
		let line = '';
		while (withoutComment(line) === '') {
			line = await readCommand(lines, preamble + promptFor(advice));
			preamble = '';
		}

		const command = withoutComment(line);
		if (/^(?:quit|exit)$/i.test(command)) {
			return;
		}

		if (/^(?:help|\?)$/i.test(command)) {
			lines.print(...help, ...(rules.weapons ? weaponHelp : []), ...assumptions);
		} else {
			printRefusal(lines, await obeyLine(assistant, line));
		}
	}
}
