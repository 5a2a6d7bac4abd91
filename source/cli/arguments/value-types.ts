// What the value of an argument or a flag may be.
import * as z from 'zod/mini';
import {parseName} from '../../common/player-names.ts';
import {text, whole} from '../../common/schemas.ts';
import {isRefusal, listChoices, quote, type Refusal} from '../../engine/refusal.ts';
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

export type ValueType<Value> = {
	/** Throws a `UsageError`, which may call the argument or the flag by `name`. */
	parse(typed: string, name: string): Value;
	/** Checks the value again, where it has come through the admin's socket. */
	schema(): z.ZodMiniType<Value>;
};

export const anyText: ValueType<string> = {parse: (typed): string => typed, schema: text};

export function textUpTo(longest: number): ValueType<string> {
	return {
		parse(typed, name): string {
			if (typed === '' || typed.length > longest) {
				throw new UsageError(`${name} takes from 1 to ${longest} characters`);
			}

			return typed;
		},
		schema: (): z.ZodMiniType<string> => text(longest),
	};
}

export const someText: ValueType<string> = textUpTo(longestText);

/** A file or a folder. */
export const filePath: ValueType<string> = {
	...someText,
	parse: (typed, name): string => expandHome(someText.parse(typed, name)),
};

export const playerName: ValueType<string> = {
	...anyText,
	parse: (typed): string => orUsageError(parseName(typed)),
};

export function wholeNumber(least: number, most: number): ValueType<number> {
	return {
		parse(typed, name): number {
			if (!/^\d+$/.test(typed) || Number(typed) < least || Number(typed) > most) {
				throw new UsageError(`${name} takes a whole number from ${least} to ${most}, not ${quote(typed)}`);
			}

			return Number(typed);
		},
		schema: (): z.ZodMiniType<number> => whole(least, most),
	};
}

export function oneOf<const Choice extends string>(
	noun: string,
	choices: readonly Choice[],
): ValueType<Choice> {
	return {
		parse(typed): Choice {
			const choice = choices.find((candidate) => candidate === typed.trim().toLowerCase());
			if (choice === undefined) {
				throw new UsageError(`${quote(typed)} is not a valid ${noun}; choose ${listChoices(choices)}`);
			}

			return choice;
		},
		schema: (): z.ZodMiniType<Choice> => z.enum(choices),
	};
}
