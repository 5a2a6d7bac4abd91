// The arguments and flags of commands and orders. Each is defined once, and gives its help, its parser and its type.
import {type Command, Option} from 'commander';
import * as z from 'zod/mini';
import {listOf} from '../../common/schemas.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {anyText, orUsageError, UsageError, type ValueType} from './value-types.ts';

export type Field<Value> = {
	addTo(command: Command): void;
	/** Throws a `UsageError` for a value that it cannot take. */
	read(command: Command): Value;
};

/** What a server needs in order to take a value with an order. */
export type Sendable<Value> = {
	schema(): z.ZodMiniType<Value>;
	/** How the log shows the value, if not as it is. */
	describe?(value: Value): string | undefined;
};

export type SendableField<Value> = Field<Value> & Sendable<Value>;

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type ValuesOf<Of extends Fields> = {readonly [Name in keyof Of]: ReturnType<Of[Name]['read']>};

export function addFields(fields: Fields, command: Command): void {
	for (const field of Object.values(fields)) {
		field.addTo(command);
	}
}

export function readFields<Of extends Fields>(fields: Of, command: Command): ValuesOf<Of> {
	const values = Object.entries(fields).map(([name, field]) => [name, field.read(command)]);
	return Object.fromEntries(values) as ValuesOf<Of>;
}

/** One value from several fields. `make` throws a `UsageError` for those that do not go together. */
export function combine<Of extends Fields, Value>(
	fields: Of,
	make: (values: ValuesOf<Of>) => Value,
): Field<Value> {
	return {
		addTo: (command): void => addFields(fields, command),
		read: (command): Value => make(readFields(fields, command)),
	};
}

/** Reads a field's value further, if it was given. */
export function parsed<Given, Value>(
	field: Field<Given | undefined>,
	parse: (given: Given) => Value | Refusal,
): Field<Value | undefined> {
	return combine({given: field}, ({given}) => (given === undefined ? undefined : orUsageError(parse(given))));
}

function rawArgument(usage: string, description: string): Field<readonly string[]> {
	const name = usage.replace(/^.|(\.\.\.)?.$/g, '');
	return {
		addTo(command): void {
			command.argument(usage, description);
		},
		read(command): readonly string[] {
			const index = command.registeredArguments.findIndex((known) => known.name() === name);
			return [command.processedArgs[index] ?? []].flat();
		},
	};
}

/** `usage` is `<name>`, or `<name...>` for a value that may have spaces without quotes. */
export function argument<Value>(
	usage: string,
	description: string,
	type: ValueType<Value>,
): SendableField<Value> {
	const field = combine({words: rawArgument(usage, description)}, ({words}) =>
		type.parse(words.join(' '), usage),
	);
	return {...field, schema: type.schema};
}

/** `usage` is `[name]` or `[name...]`. */
export function optionalArgument<Value>(
	usage: string,
	description: string,
	type: ValueType<Value>,
): SendableField<Value | undefined> {
	const field = combine({words: rawArgument(usage, description)}, ({words}) =>
		words.length > 0 ? type.parse(words.join(' '), usage) : undefined,
	);
	return {...field, schema: (): z.ZodMiniType<Value | undefined> => z.optional(type.schema())};
}

/** `usage` is `<names...>`, and each word is a value of its own. A server takes up to `most`. */
export function argumentList(
	usage: string,
	description: string,
	most: number,
): SendableField<readonly string[]> {
	return {
		...rawArgument(usage, description),
		schema: (): z.ZodMiniType<readonly string[]> => listOf(anyText.schema(), most),
	};
}

/** Its value is unset unless it was typed. */
function rawOption<Raw>(make: () => Option): Field<Raw | undefined> {
	return {
		addTo(command): void {
			const added = make();
			// Commander gives a flag to the first command on the line that has it, so a subcommand shares its parent's.
			if (!command.parent?.options.some(({long}) => long === added.long)) {
				command.addOption(added);
			}
		},
		read(command): Raw | undefined {
			const name = make().attributeName();
			return command.getOptionValueSourceWithGlobals(name) === 'cli'
				? command.optsWithGlobals()[name]
				: undefined;
		},
	};
}

export function flag(name: string, description: string): SendableField<boolean> {
	const field = combine({raw: rawOption(() => new Option(name, description))}, ({raw}) => raw === true);
	return {...field, schema: (): z.ZodMiniType<boolean> => z._default(z.boolean(), false)};
}

/** `usage` is `--name [value]`. It gives `true` for the flag alone. */
export function flagWithValue(usage: string, description: string): Field<string | true | undefined> {
	return rawOption(() => new Option(usage, description));
}

/** `usage` is `--name <value>`. The help names `usual` as the default, but the value is unset unless it is typed. */
export function option<Value>(
	usage: string,
	description: string,
	type: ValueType<Value>,
	usual?: Value,
): SendableField<Value | undefined> {
	const raw = rawOption<string>(() => new Option(usage, description).default(usual, usual?.toString()));
	return {
		...parsed(raw, (typed) => type.parse(typed, usage.replace(/ .*/, ''))),
		schema: (): z.ZodMiniType<Value | undefined> => z.optional(type.schema()),
	};
}

export function optionWithDefault<Value>(
	usage: string,
	description: string,
	type: ValueType<Value>,
	fallback: Value,
): SendableField<Value> {
	const field = combine({given: option(usage, description, type, fallback)}, ({given}) => given ?? fallback);
	return {...field, schema: type.schema};
}

export function requiredOption<Value>(
	usage: string,
	description: string,
	type: ValueType<Value>,
): SendableField<Value> {
	const {addTo} = rawOption(() => new Option(usage, description).makeOptionMandatory());
	const {read} = option(usage, description, type) as Field<Value>;
	return {addTo, read, schema: type.schema};
}

/** An option with a parser of its own, which refuses or throws a `UsageError`. */
export function parsedOption<Value>(
	usage: string,
	description: string,
	parse: (typed: string) => Value | Refusal,
): Field<Value | undefined> {
	return parsed(option(usage, description, anyText), parse);
}

export function repeatedOption(usage: string, description: string): Field<readonly string[]> {
	const gather = (typed: string, earlier: readonly string[] = []): string[] => [...earlier, typed];
	const raw = rawOption<string[]>(() => new Option(usage, description).argParser(gather));
	return combine({raw}, (values) => values.raw ?? []);
}

/** Adds `--no-name` to the field for `--name`. It gives `false` if it is typed after any `--name`. */
export function negatable<Value>(
	field: Field<Value>,
	negation: string,
	description: string,
): Field<Value | false> {
	const negated = rawOption(() => new Option(negation, description));
	return {
		addTo: (command): void => addFields({field, negated}, command),
		read: (command): Value | false => (negated.read(command) === false ? false : field.read(command)),
	};
}

/** `--name` and `--no-name`, of which the last counts. It is unset with neither. */
export function toggle(name: string, on: string, off: string): Field<boolean | undefined> {
	return negatable(
		rawOption<true>(() => new Option(name, on)),
		name.replace('--', '--no-'),
		off,
	);
}

/** A toggle of which only one side may be typed. */
export function strictToggle(name: string, on: string, off: string): Field<boolean | undefined> {
	const {addTo, read} = toggle(name, on, off);
	const sides = [name, name.replace('--', '--no-')];
	return {
		read,
		addTo(command): void {
			const typed = new Set<string>();
			addTo(command);
			for (const side of sides) {
				command.on(side.replace('--', 'option:'), () => {
					if (typed.add(side).size > 1) {
						throw new UsageError(`Choose ${sides.join(' or ')}, not both`);
					}
				});
			}
		},
	};
}
