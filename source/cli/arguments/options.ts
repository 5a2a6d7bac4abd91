import {Option} from 'commander';
import {parseName} from '../../common/player-names.ts';
import {isRefusal, listChoices, quote, type Refusal} from '../../engine/refusal.ts';
import {longestSeed} from '../../protocol/games/commands.ts';
import {expandHome} from '../io/home-path.ts';

const longestText = 4096;

/** Wrong usage. The message is one sentence that names the valid choices. */
export class UsageError extends Error {}

export function orUsageError<Value>(result: Value | Refusal): Value {
	if (isRefusal(result)) {
		throw new UsageError(result.refused);
	}

	return result;
}

export function parseChoice<Choice extends string>(
	noun: string,
	choices: readonly Choice[],
	text: string,
): Choice {
	const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
	if (choice === undefined) {
		throw new UsageError(`${quote(text)} is not a valid ${noun}; choose ${listChoices(choices)}`);
	}

	return choice;
}

export function choiceOption(noun: string, choices: readonly string[], fallback?: string): Option {
	return new Option(`--${noun} <${noun}>`, listChoices(choices))
		.default(fallback, fallback)
		.argParser((text) => parseChoice(noun, choices, text));
}

export function numberOption(
	flag: string,
	description: string,
	[least, most]: [number, number],
	fallback: number,
): Option {
	return new Option(`${flag} <number>`, description).default(fallback).argParser((text) => {
		if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
			throw new UsageError(`${flag} takes a whole number from ${least} to ${most}, not ${quote(text)}`);
		}

		return Number(text);
	});
}

function checkLength(flags: string, text: string, longest: number): string {
	if (text === '' || text.length > longest) {
		throw new UsageError(`${flags.split(' ')[0]} takes from 1 to ${longest} characters`);
	}

	return text;
}

export function textOption(flags: string, description: string, longest = longestText): Option {
	return new Option(flags, description).argParser((text) => checkLength(flags, text, longest));
}

/** For an argument that names a file or a folder. */
export function parsePath(text: string): string {
	return expandHome(text);
}

export function pathOption(flags: string, description: string): Option {
	return new Option(flags, description).argParser((text) => parsePath(checkLength(flags, text, longestText)));
}

export function seedOption(description: string): Option {
	return textOption('--seed <text>', description, longestSeed);
}

export function nameOption(
	flags = '--name <name>',
	description = 'the name to play under in this run',
): Option {
	return new Option(flags, description).argParser((text) => orUsageError(parseName(text)));
}
