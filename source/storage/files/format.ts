import type * as z from 'zod/mini';
import {type ExactSchema, exact} from '../../common/exact-schema.ts';
import {quote} from '../../engine/refusal.ts';

export type Reading<Value> =
	| {readonly state: 'sound'; readonly value: Value}
	| {readonly state: 'missing' | 'damaged'}
	/** Not known to be damaged, so it must be left as it is. */
	| {readonly state: 'closed'; readonly cause: string};

export type Content = Record<string, unknown>;

/** Turns a file's content, unchecked, into that of the next version. It keeps the fields that it does not know. */
export type Upgrade = (content: Content) => Content;

/** One kind of stored file. */
export type Format<Value> = {
	/** Written into each file as `format`. */
	readonly version: number;
	readonly maxBytes: number;
	/** Worth keeping in memory while the file is unchanged. */
	readonly isLarge: boolean;
	/** A list that most changes add to. A power cut may leave the fields after it one change ahead of it, or behind. */
	readonly growingList?: string;
	/** Reads this version and every earlier one. */
	decode(file: Content): Reading<Value>;
	encode(value: Value): Content;
};

type FormatOptions<Value> = {
	/** From version 1 to 2, from 2 to 3, and so on. */
	readonly upgrades?: readonly Upgrade[];
	readonly isLarge?: boolean;
	readonly growingList?: keyof Value & string;
	isSound?(value: Value): boolean;
};

const megabyte = 1024 * 1024;

/**
 * The schema must be strict, since a field that it passed over would be lost at the next save, and it must match
 * the format's type exactly. It is built on first use, to keep it out of the start of commands that never need it.
 */
export function defineFormat<Parsed extends object, Value extends object = Parsed>(
	build: () => ExactSchema<Parsed, Value>,
	{upgrades = [], isLarge = false, growingList, isSound}: FormatOptions<NoInfer<Value>> = {},
): Format<Value> {
	const version = upgrades.length + 1;
	let schema: z.ZodMiniType<Value> | undefined;
	return {
		version,
		maxBytes: isLarge ? 32 * megabyte : megabyte,
		isLarge,
		growingList,
		encode: (value: Value): Content => ({format: version, ...value}),
		decode({format, ...content}: Content): Reading<Value> {
			if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
				return {state: 'damaged'};
			}

			if (format > version) {
				return {state: 'closed', cause: 'the file is from a newer version of Battleship'};
			}

			schema ??= exact<Parsed, Value>(build());
			const {data, error} = schema.safeParse(
				upgrades.slice(format - 1).reduce((old, up) => up(old), content),
			);
			if (data) {
				return (isSound?.(data) ?? true) ? {state: 'sound', value: data} : {state: 'damaged'};
			}

			const unknown = error?.issues.map((issue) =>
				issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined,
			);
			return unknown?.[0] !== undefined && !unknown.includes(undefined)
				? {state: 'closed', cause: `this version of Battleship does not know its field ${quote(unknown[0])}`}
				: {state: 'damaged'};
		},
	};
}

/** The fields of whatever an upgrade finds where an object should be. */
export function fieldsOf(value: unknown): Content {
	return typeof value === 'object' && value !== null ? {...value} : {};
}
