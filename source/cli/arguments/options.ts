// Flags that several commands have.
import {isDay} from '../../engine/calendar.ts';
import {listChoices, quote} from '../../engine/refusal.ts';
import {type Level, levels} from '../../engine/rules/levels.ts';
import {longestSeed} from '../../protocol/games/commands.ts';
import {
	combine,
	type Field,
	flag,
	flagWithValue,
	option,
	parsed,
	parsedOption,
	type SendableField,
} from './fields.ts';
import {oneOf, textUpTo, UsageError} from './value-types.ts';

/** It only changes what is printed, so it is never sent with an order. */
export const asJson: Field<boolean> = combine({json: flag('--json', 'as JSON')}, ({json}) => json);

export function choiceOption<const Choice extends string>(
	noun: string,
	choices: readonly Choice[],
	usual?: Choice,
): SendableField<Choice | undefined> {
	return option(`--${noun} <${noun}>`, listChoices(choices), oneOf(noun, choices), usual);
}

export function levelsOption(description: string): Field<Level[] | undefined> {
	return parsedOption('--level <levels>', description, (text) => [
		...new Set(text.split(',').map((name) => oneOf('level', levels).parse(name, '--level'))),
	]);
}

export function seedOption(description: string): Field<string | undefined> {
	return option('--seed <text>', description, textUpTo(longestSeed));
}

/** With no `day`, today. */
export function dailyOption(description: string): Field<{readonly day?: string} | undefined> {
	return parsed(flagWithValue('--daily [day]', description), (day) => {
		if (day !== true && !isDay(day)) {
			throw new UsageError(`--daily takes a day such as 2026-01-31, or nothing, not ${quote(day)}`);
		}

		return day === true ? {} : {day};
	});
}
