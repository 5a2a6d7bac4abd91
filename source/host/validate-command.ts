import * as z from 'zod/mini';
import {duelLevels} from '../engine/rules/levels.ts';
import {noteKinds} from '../engine/game/record.ts';
import {quote, type Refusal, refuse} from '../engine/refusal.ts';
import {houseRules} from '../engine/rules/rules.ts';
import {longestSide, mostShips} from '../engine/rules/setup.ts';
import {type Command, type CommandType, type Given, longestSeed} from '../protocol/commands.ts';
import {
	choices,
	day,
	direction,
	listOf,
	location,
	rules,
	settings,
	side,
	turnSeconds,
	whole,
} from '../common/schemas.ts';

const longestText = 1000;
const mostListed = 100;

const text = (longest = longestText): z.ZodMiniString => z.string().check(z.maxLength(longest));
const seed = (): z.ZodMiniType<string | undefined> => z.optional(text(longestSeed));
/** A whole ship may be sent for its place, of which the rest is passed over. */
const ship = (): z.ZodMiniType<Given<'place'>['ships'][number]> =>
	z.object({bow: location(), direction: direction()});

type Shape<Type extends CommandType> = {
	[Field in keyof Required<Given<Type>>]: z.ZodMiniType<Given<Type>[Field]>;
};

const nothing = (): Record<never, never> => ({});
const atGame = (): Shape<'leave'> => ({game: text()});
const anyGame = (): Shape<'resume'> => ({game: z.optional(text())});
const byCode = (): Shape<'join'> => ({code: text()});
const invitation = (): Shape<'openPrivate'> => ({
	rules: rules(),
	house: z.enum(houseRules),
	turnSeconds: turnSeconds(),
	isPublic: z.optional(z.boolean()),
});

const shapes: {readonly [Type in CommandType]: () => Shape<Type>} = {
	startSolo: () => ({rules: rules(), seed: seed(), reveal: z.optional(z.boolean())}),
	startDuel: () => ({
		rules: rules(),
		opponent: z.enum([...duelLevels, 'friend']),
		house: z.enum(houseRules),
		seed: seed(),
		friend: z.optional(text()),
	}),
	openDaily: () => ({day: z.optional(text())}),
	openEvent: () => ({name: text()}),
	resume: anyGame,
	rejoin: nothing,
	playAgain: atGame,
	leave: atGame,
	fire: () => ({...atGame(), cells: listOf(location(), longestSide ** 2)}),
	place: () => ({...atGame(), ships: listOf(ship(), mostShips)}),
	arrange: () => ({...atGame(), ships: listOf(z.nullable(ship()), mostShips)}),
	shuffle: atGame,
	reveal: () => ({...atGame(), shown: z.boolean()}),
	hint: atGame,
	note: () => ({...atGame(), cell: location(), kind: z.nullable(z.enum(noteKinds))}),
	takeOver: atGame,
	giveUp: atGame,
	odds: () => ({...atGame(), job: whole()}),
	review: () => ({...atGame(), job: whole(), side: side()}),
	advise: () => ({...atGame(), job: whole(), aimed: z.optional(listOf(location(), mostShips))}),
	retry: () => ({...atGame(), job: whole(), side: side(), shot: whole(), cell: location()}),
	survival: () => ({...atGame(), job: whole(), side: side()}),
	drill: () => ({job: whole()}),
	answerDrill: () => ({job: whole(), cell: location()}),
	cancel: () => ({job: whole()}),
	quickMatch: nothing,
	openPrivate: invitation,
	challenge: () => ({...invitation(), name: text()}),
	answer: () => ({offer: whole(), accepts: z.boolean()}),
	preview: byCode,
	join: byCode,
	watch: anyGame,
	stepAside: () => ({isAside: z.boolean()}),
	stopWaiting: nothing,
	followLobby: () => ({isFollowing: z.boolean()}),
	who: nothing,
	say: () => ({...anyGame(), text: text()}),
	mute: () => ({isMuted: z.boolean(), name: z.optional(text())}),
	unfinished: nothing,
	history: () => ({skip: whole(), take: whole(1, mostListed)}),
	finished: anyGame,
	rankings: () => ({rules: z.optional(rules())}),
	scores: nothing,
	forms: nothing,
	standings: () => ({name: text()}),
	awaitFigures: nothing,
	today: nothing,
	streak: () => ({day: day()}),
	news: nothing,
	markRead: () => ({games: listOf(text(), mostListed)}),
	rename: () => ({name: text()}),
	changeProfile: () => ({
		settings: z.optional(z.partial(settings())),
		choices: z.optional(choices()),
		forget: z.optional(text()),
	}),
	keepRules: () => ({name: text(), rules: rules()}),
	forgetDuels: nothing,
};

const schemas = new Map<string, z.ZodMiniType>();

/** A fresh copy of a command, checked field by field and with any rules in it parsed. No client is trusted. */
export function admit(sent: unknown): Command | Refusal {
	const type = (sent as {type?: unknown} | undefined)?.type;
	if (typeof type !== 'string' || !Object.hasOwn(shapes, type)) {
		return refuse('That is not a command', 'bad-command');
	}

	const schema =
		schemas.get(type) ?? z.strictObject({type: z.literal(type), ...shapes[type as CommandType]()});
	schemas.set(type, schema);
	const {data, error} = schema.safeParse(sent);
	const [issue] = error?.issues ?? [];
	if (issue?.code === 'custom') {
		return refuse(issue.message);
	}

	const field = issue?.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys] : issue?.path;
	return field
		? refuse(`The command ${type} cannot take its ${quote(field.join('.'))}`, 'bad-command')
		: (data as Command);
}
