// The parts that stored files and commands are checked with. Each is built when it is first needed.

import * as z from 'zod/mini';
import {type Choices, type Settings, themeNames, tipNames} from '../engine/accounts/profile.ts';
import type {Placement} from '../engine/fleet/placement.ts';
import type {Location} from '../engine/location.ts';
import {isRefusal} from '../engine/refusal.ts';
import {duelLevels} from '../engine/rules/levels.ts';
import {houseRules, type Rules, repeats, type Setup, sinkings} from '../engine/rules/rules.ts';
import {parseRules} from '../engine/rules/setup.ts';
import {type WeaponUse, weaponNames} from '../engine/rules/weapons.ts';
import {exact} from './exact-schema.ts';

/** Text that is safe to put on a screen. */
export const labelPattern: RegExp = /^\P{Cc}{1,200}$/u;
/** Text that is safe as part of a file name. */
export const identifierPattern: RegExp = /^[a-z\d-]{1,64}$/;
/** The key of some rules, which is part of file names too. Islands make it long. */
export const rulesKeyPattern: RegExp = /^[a-z\d-]{1,200}$/;
/** In milliseconds since 1970: the end of the year 9999. */
export const latestTime = 253_402_300_799_999;

export const label = (): z.ZodMiniString => z.string().check(z.regex(labelPattern));
/** Any text that somebody typed, up to a length. */
export const text = (longest = 1000): z.ZodMiniString => z.string().check(z.maxLength(longest));
export const identifier = (): z.ZodMiniString => z.string().check(z.regex(identifierPattern));
export const rulesKey = (): z.ZodMiniString => z.string().check(z.regex(rulesKeyPattern));
export const day = (): z.ZodMiniString =>
	z.string().check(z.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/));
export const whole = (least = 0, most = Number.MAX_SAFE_INTEGER): z.ZodMiniNumberFormat =>
	z.int().check(z.gte(least), z.lte(most));
export const time = (): z.ZodMiniNumberFormat => whole(0, latestTime);
export const side = (): z.ZodMiniLiteral<0 | 1> => z.literal([0, 1]);
export const turnSeconds = (): z.ZodMiniNumberFormat => whole(1, 3600);

// For lists of thousands, which are checked without a schema.
export function matches(value: unknown, pattern: RegExp): boolean {
	return typeof value === 'string' && pattern.test(value);
}

export function isWithin(value: unknown, least: number, most: number): boolean {
	return typeof value === 'number' && value >= least && value <= most;
}

export function listOf<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<readonly Item[]> {
	return z.array(item).check(z.maxLength(most));
}

/** Whether it is on the board is for the rules to say. */
export const location = (): z.ZodMiniType<Location> => exact(z.strictObject({row: z.int(), column: z.int()}));
export const direction = (): z.ZodMiniType<Placement['direction']> => exact(z.enum(['across', 'down']));
export const placement = (): z.ZodMiniType<Placement> =>
	exact(z.strictObject({bow: location(), direction: direction()}));
export const weaponUse = (): z.ZodMiniType<WeaponUse> =>
	exact(z.strictObject({weapon: z.enum(weaponNames), cell: location(), direction: z.optional(direction())}));

/** Rules may come with a key, but it is ignored and worked out again. */
export function setup(): z.ZodMiniType<Setup & {readonly key?: string}> {
	return exact(
		z.strictObject({
			key: z.optional(z.string()),
			rows: z.number(),
			columns: z.number(),
			fleet: listOf(z.strictObject({name: z.string(), letter: z.string(), length: z.number()}), 1000),
			apart: z.boolean(),
			sinking: z.enum(sinkings),
			repeat: z.enum(repeats),
			remembersShots: z.boolean(),
			offersReveal: z.boolean(),
			weapons: z.optional(z.partialRecord(z.enum(weaponNames), z.number())),
			islands: z.optional(listOf(location(), 1000)),
			missiles: z.optional(z.number()),
		}),
	);
}

export function rules(): z.ZodMiniType<Rules> {
	const parse = (unchecked: Setup, {issues}: z.core.ParsePayload): Rules => {
		const parsed = parseRules(unchecked);
		if (isRefusal(parsed)) {
			issues.push({code: 'custom', message: parsed.refused, input: unchecked});
			return z.NEVER;
		}

		return parsed;
	};

	return z.pipe(setup(), z.transform(parse));
}

export function settings(): z.ZodMiniObject<
	{[Name in keyof Settings]: z.ZodMiniType<Settings[Name]>},
	z.core.$strict
> {
	const on = z.boolean();
	return z.strictObject({
		theme: z.enum(themeNames),
		ascii: on,
		vim: on,
		mouse: on,
		animation: on,
		bell: on,
		quiet: on,
	});
}

export function choices(): z.ZodMiniType<Choices> {
	const optionalRules = z.optional(rules());
	return exact(
		z.strictObject({
			isDuel: z.optional(z.boolean()),
			soloRules: optionalRules,
			duelRules: optionalRules,
			house: z.optional(z.enum(houseRules)),
			opponent: z.optional(z.enum([...duelLevels, 'friend'])),
			friend: z.optional(label()),
			turnSeconds: z.optional(turnSeconds()),
			seenTips: z.optional(listOf(z.enum(tipNames), tipNames.length)),
		}),
	);
}
