import {LRUCache} from 'lru-cache';
import * as z from 'zod/mini';
import {exact} from '../../common/exact-schema.ts';
import {
	day,
	identifier,
	label,
	location,
	placement,
	rules,
	side,
	time,
	turnSeconds,
	weaponUse,
	whole,
} from '../../common/schemas.ts';
import {isPlacing} from '../../engine/game/game.ts';
import type {GameKind} from '../../engine/game/kinds.ts';
import {type Contestant, type GameRecord, type Move, noteKinds} from '../../engine/game/record.ts';
import {tryReplay} from '../../engine/game/replay.ts';
import {isOnBoard} from '../../engine/location.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {duelLevels} from '../../engine/rules/levels.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {houseRules} from '../../engine/rules/rules.ts';
import {defineFormat, type Format, fieldsOf, type Upgrade} from '../files/format.ts';

type Without<Union, Field extends string> = Union extends unknown ? Omit<Union, Field> : never;
type StoredKind = Without<GameKind, 'isClosed'>;
type StoredContestant = Without<Contestant, 'account'>;

/** A record without the fields that `game-files.ts` works out as it reads. */
type StoredGame = Omit<GameRecord, 'stored' | 'kind' | 'contestants'> & {
	readonly kind: StoredKind;
	readonly contestants: readonly StoredContestant[];
};

function kindSchema(): z.ZodMiniType<StoredKind> {
	const duel = z.strictObject({house: z.enum(houseRules), first: side()});
	const seed = z.optional(z.string());
	const arrangedFor = z.optional(label());
	const terms = z.strictObject({turnSeconds: turnSeconds(), isPublic: z.boolean(), forRating: z.boolean()});
	return exact(
		z.discriminatedUnion('type', [
			z.strictObject({type: z.literal('solo'), seed, isCasual: z.optional(z.boolean())}),
			z.strictObject({
				type: z.literal('daily'),
				day: day(),
				dueBy: z.optional(time()),
				isPast: z.optional(z.boolean()),
				hasOwnFleet: z.optional(z.boolean()),
			}),
			z.strictObject({
				type: z.literal('event'),
				event: z.strictObject({id: identifier(), name: label(), number: whole(1), games: whole(1)}),
				dueBy: time(),
				movesInTime: z.optional(whole()),
			}),
			z.strictObject({
				type: z.literal('stage'),
				stage: z.strictObject({
					series: label(),
					difficulty: whole(1),
					number: whole(1),
					stages: whole(1),
					name: label(),
					par: whole(1),
				}),
				unranked: z.optional(label()),
			}),
			z.strictObject({type: z.literal('computer'), duel, seed}),
			z.strictObject({type: z.literal('match'), duel, terms, arrangedFor}),
			z.strictObject({
				type: z.literal('correspondence'),
				duel: duel.check(z.refine(({house}) => house === 'standard')),
				terms: z.strictObject({days: whole(1), dueBy: time(), downtime: whole()}),
				arrangedFor,
			}),
			z.strictObject({type: z.literal('pair'), duel}),
		]),
	);
}

function moveSchema(): z.ZodMiniType<Move> {
	return exact(
		z.discriminatedUnion('type', [
			z.strictObject({type: z.literal('place'), side: side(), ships: z.array(placement())}),
			z.strictObject({type: z.literal('fire'), side: side(), cells: z.array(location())}),
			z.strictObject({type: z.literal('weapon'), side: side(), use: weaponUse()}),
			z.strictObject({type: z.literal('reveal'), shown: z.boolean()}),
			z.strictObject({type: z.literal(['hint', 'unsaved', 'void', 'accept', 'deadline'])}),
			z.strictObject({type: z.literal(['resign', 'timeout', 'abandon', 'award']), side: side()}),
		]),
	);
}

/** Whether a move is one shot, with no field that this version does not know. */
function isSingleShot(move: unknown): boolean {
	const {type, side: shooter, cells} = (move ?? {}) as Extract<Move, {type: 'fire'}>;
	const cell = type === 'fire' && Array.isArray(cells) && cells.length === 1 ? cells[0] : undefined;
	return (
		(shooter === 0 || shooter === 1) &&
		Number.isInteger(cell?.row) &&
		Number.isInteger(cell?.column) &&
		Object.keys(cell ?? {}).length === 2 &&
		Object.keys(move ?? {}).length === 3
	);
}

/** Nearly every move is a single shot. Those are checked by hand, which takes a fifth off the time to read a game. */
function movesSchema(): z.ZodMiniType<readonly Move[]> {
	const move = moveSchema();
	return z.custom<readonly Move[]>(Array.isArray).check(({value, issues}) => {
		for (const other of value.filter((each) => !isSingleShot(each))) {
			issues.push(...((move.safeParse(other).error?.issues ?? []) as typeof issues));
		}
	});
}

/** Thousands of games have the same few rules, so each text is checked once. */
function rulesSchema(): z.ZodMiniType<Rules> {
	const schema = rules();
	const known = new LRUCache<string, Rules>({max: 32});
	const parse = (unchecked: unknown, {issues}: z.core.ParsePayload): Rules => {
		const text = JSON.stringify(unchecked ?? null);
		const {data, error} = known.has(text)
			? {data: known.get(text), error: undefined}
			: schema.safeParse(unchecked);
		issues.push(...((error?.issues ?? []) as typeof issues));
		known.set(text, data);
		return data ?? z.NEVER;
	};

	return z.pipe(z.unknown(), z.transform(parse));
}

function contestantSchema(): z.ZodMiniType<StoredContestant> {
	return exact(
		z.discriminatedUnion('kind', [
			z.strictObject({
				kind: z.literal('player'),
				id: identifier(),
				name: label(),
				alias: z.optional(z.boolean()),
				isGuest: z.optional(z.boolean()),
			}),
			z.strictObject({kind: z.literal('guest'), name: label()}),
			z.strictObject({kind: z.literal('computer'), name: z.enum(duelLevels)}),
		]),
	);
}

/** Fields that are each well formed can still describe a game that could not have been played. */
function isPlayable(record: GameRecord): boolean {
	const game = tryReplay(record);
	const seats = record.contestants.map(({kind}) => (kind === 'computer' ? 'computer' : 'person'));
	return (
		!isRefusal(game) &&
		seats.join() === game.policy.seats.join() &&
		(game.policy.duel !== undefined || !isPlacing(game)) &&
		record.notes.every(({cell}) => isOnBoard(record.rules, cell))
	);
}

/** Format 1 told the kind of a game by which of four fields it had, and named its rules by their mode. */
const fromFormat1: Upgrade = ({duel, match, seed, daily, ...game}) => {
	const {mode, ...setup} = fieldsOf(game.rules);
	const [type = 'solo'] = Object.entries({match, computer: duel, daily}).find(([, field]) => field) ?? [];
	const kind = Object.entries({type, duel, terms: match, seed, day: daily}).filter(
		([, value]) => value !== undefined,
	);
	return {notes: [], ...game, rules: {apart: false, ...setup, key: mode}, kind: Object.fromEntries(kind)};
};

/** Format 3 only adds kinds of game and of move. */
const fromFormat2: Upgrade = (game) => game;

/** Format 4 renames the list of moves, and adds weapons, islands, a limit on missiles and stages. */
const fromFormat3: Upgrade = ({events, ...game}) => ({...game, moves: events});

export const gameFormat: Format<StoredGame> = defineFormat(
	() =>
		z.strictObject({
			id: identifier(),
			startedAt: time(),
			updatedAt: time(),
			rules: rulesSchema(),
			kind: kindSchema(),
			contestants: z.array(contestantSchema()),
			moves: movesSchema(),
			notes: z.array(z.strictObject({side: side(), cell: location(), kind: z.enum(noteKinds)})),
			isStruck: z.optional(z.boolean()),
		}),
	{isSound: isPlayable, growingList: 'moves', upgrades: [fromFormat1, fromFormat2, fromFormat3]},
);
