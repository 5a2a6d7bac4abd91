import * as z from 'zod/mini';
import {isPlacing, tryReplay} from '../engine/game.ts';
import {duelLevels} from '../engine/levels.ts';
import type {Contestant, GameEvent, GameRecord} from '../engine/record.ts';
import {isRefusal} from '../engine/refusal.ts';
import {fleetCells, houseRules, type Rules} from '../engine/rules.ts';
import {
	day,
	defineFormat,
	type Format,
	fieldsOf,
	identifier,
	label,
	time,
	type Upgrade,
	whole,
} from './format.ts';

/** Rows are single letters. */
const longestSide = 26;

function rulesSchema(): z.ZodMiniType<Rules> {
	const kind = z.strictObject({
		name: label(),
		letter: z.string().check(z.regex(/^[A-Z]$/)),
		length: whole(1, longestSide),
	});
	return z.strictObject({
		key: identifier(),
		apart: z.boolean(),
		rows: whole(1, longestSide),
		columns: whole(1, longestSide),
		fleet: z.array(kind).check(z.minLength(1), z.maxLength(longestSide)),
		sinking: z.enum(['wreck', 'name', 'silent']),
		repeat: z.enum(['free', 'counted', 'unwarned']),
		remembersShots: z.boolean(),
		offersReveal: z.boolean(),
	});
}

function eventSchema(): z.ZodMiniType<GameEvent> {
	const side = z.literal([0, 1]);
	const location = z.strictObject({row: whole(0, longestSide), column: whole(0, longestSide)});
	const placement = z.strictObject({bow: location, direction: z.enum(['across', 'down'])});
	return z.discriminatedUnion('type', [
		z.strictObject({type: z.literal('place'), side, ships: z.array(placement)}),
		z.strictObject({type: z.literal('fire'), side, cells: z.array(location)}),
		z.strictObject({type: z.literal('reveal'), shown: z.boolean()}),
		z.strictObject({type: z.literal(['hint', 'unsaved', 'void'])}),
		z.strictObject({type: z.literal(['resign', 'timeout', 'abandon']), side}),
	]);
}

function contestantSchema(): z.ZodMiniType<Contestant> {
	return z.discriminatedUnion('kind', [
		z.strictObject({
			kind: z.literal('player'),
			id: identifier(),
			name: label(),
			alias: z.optional(z.boolean()),
		}),
		z.strictObject({kind: z.literal('guest'), name: label()}),
		z.strictObject({kind: z.literal('computer'), name: z.enum(duelLevels)}),
	]);
}

/** Fields that are each well formed can still describe a game that could not have been played. */
function isPlayable(record: GameRecord): boolean {
	const {rules, duel, match, contestants} = record;
	const game = tryReplay(record);
	const seats = contestants.map(({kind}) => (kind === 'computer' ? 'computer' : 'person')).join(' ');
	const expectedSeats = duel ? `person ${match ? 'person' : 'computer'}` : 'person';
	return (
		!isRefusal(game) &&
		seats === expectedSeats &&
		fleetCells(rules) <= rules.rows * rules.columns &&
		(duel !== undefined || (!match && !isPlacing(game)))
	);
}

const fromFormat1: Upgrade = (game) => {
	const {mode, ...rules} = fieldsOf(game.rules);
	return {...game, rules: {...rules, key: mode, apart: false}};
};

export const gameFormat: Format<GameRecord> = defineFormat(
	() =>
		z.strictObject({
			id: identifier(),
			startedAt: time(),
			updatedAt: time(),
			rules: rulesSchema(),
			contestants: z.array(contestantSchema()),
			duel: z.optional(z.strictObject({house: z.enum(houseRules), first: z.literal([0, 1])})),
			match: z.optional(
				z.strictObject({turnSeconds: whole(1, 3600), isPublic: z.boolean(), forRating: z.boolean()}),
			),
			seed: z.optional(z.string()),
			daily: z.optional(day()),
			events: z.array(eventSchema()),
		}),
	{isSound: isPlayable, upgrades: [fromFormat1]},
);
