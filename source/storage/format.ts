import * as z from 'zod/mini';

/** Every stored file carries this as `format`. Raising it takes a migration for each kind of file. */
export const formatVersion = 1;

/** One kind of stored file. */
export type Format<Value> = {
	readonly maxBytes: number;
	/** Worth keeping in memory while the file is unchanged. */
	readonly isLarge: boolean;
	/** Gives nothing for content that is not of this kind. */
	decode(content: unknown): Value | undefined;
};

const megabyte = 1024 * 1024;

/** The schema is built on first use, which keeps it out of the start-up of commands that never need it. */
export function defineFormat<Value>(
	build: () => z.ZodMiniType<Value>,
	{isLarge = false, isSound}: {isLarge?: boolean; isSound?(value: Value): boolean} = {},
): Format<Value> {
	let schema: z.ZodMiniType<Value> | undefined;
	return {
		maxBytes: isLarge ? 32 * megabyte : megabyte,
		isLarge,
		decode(content: unknown): Value | undefined {
			schema ??= build();
			const value = schema.safeParse(content).data;
			return value !== undefined && (isSound?.(value) ?? true) ? value : undefined;
		},
	};
}

/** Text that is safe to put on a screen. */
export const labelPattern: RegExp = /^\P{Cc}{1,200}$/u;
/** Text that is safe as part of a file name. */
export const identifierPattern: RegExp = /^[a-z\d-]{1,64}$/;
/** In milliseconds since 1970: the end of the year 9999. */
export const latestTime = 253_402_300_799_999;

export const label = (): z.ZodMiniString => z.string().check(z.regex(labelPattern));
export const identifier = (): z.ZodMiniString => z.string().check(z.regex(identifierPattern));
export const day = (): z.ZodMiniString => z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));
export const whole = (least = 0, most = Number.MAX_SAFE_INTEGER): z.ZodMiniNumberFormat =>
	z.int().check(z.gte(least), z.lte(most));
export const time = (): z.ZodMiniNumberFormat => whole(0, latestTime);

export function matches(value: unknown, pattern: RegExp): boolean {
	return typeof value === 'string' && pattern.test(value);
}

export function isWithin(value: unknown, least: number, most: number): boolean {
	return typeof value === 'number' && value >= least && value <= most;
}
