import {parseName} from '../../common/player-names.ts';
import {addDays, firstDay, isDay} from '../../engine/calendar.ts';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import {type Contestant, type Move, placeMove} from '../../engine/game/record.ts';
import {drawSeed, type Random, seededRandom} from '../../engine/random/random.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {dailySea} from '../../engine/rules/daily.ts';
import {duelProblem, otherSide, type Side} from '../../engine/rules/rules.ts';
import {needsName} from '../../protocol/accounts.ts';
import type {Answer, Given} from '../../protocol/commands.ts';
import type {startCommands} from '../../protocol/games/commands.ts';
import type {Connection} from '../connection.ts';
import {type Context, type Handlers, roomAt, sit} from '../context.ts';
import {viewToday} from './daily.ts';
import {readNemesisMemory} from './nemesis-memory.ts';
import {blankRecord, deal, drawFirstSide} from './new-game.ts';
import type {Room} from './room.ts';

function randomFor({resources}: Context, seed: string | undefined): Random {
	return seed === undefined ? resources.random : seededRandom(seed);
}

async function startSolo(
	context: Context,
	{rules, seed, reveal}: Given<'startSolo'>,
): Promise<Refusal | undefined> {
	const {connection, resources, games} = context;
	const fleet =
		(await games.limitProblem(connection)) ??
		(await deal(rules, randomFor(context, seed), connection.solver));
	if (isRefusal(fleet)) {
		return fleet;
	}

	const isCasual = (await games.isPastTableLimit(connection, rules.key)) || undefined;
	const blank = blankRecord(resources, rules, {type: 'solo', seed, isCasual}, [connection.asContestant()]);
	const choice: Move[] = reveal === undefined ? [] : [{type: 'reveal', shown: reveal}];
	return sit(
		connection,
		await games.open(connection, {...blank, moves: [placeMove(1, fleet), ...choice]}, {isSaved: false}),
	);
}

async function computersFleet(
	{player, storage, solver}: Connection,
	{rules, opponent, seed}: Given<'startDuel'>,
	random: Random,
): Promise<Fleet | Refusal> {
	if (opponent !== 'nemesis') {
		return deal(rules, random, solver);
	}

	const {searches} = await readNemesisMemory(player, storage, rules, seed);
	return solver.ask('hide', {rules, searches, seed: drawSeed(random)});
}

async function startDuel(
	context: Context,
	choices: Given<'startDuel'>,
	first?: Side,
): Promise<Refusal | undefined> {
	const {connection, resources, games} = context;
	const {rules, opponent, house, seed, friend = 'friend'} = choices;
	const problem = duelProblem(rules) ?? (await games.limitProblem(connection));
	const random = randomFor(context, seed);
	const blankWith = (type: 'pair' | 'computer', other: Contestant): ReturnType<typeof blankRecord> => {
		const duel = {house, first: first ?? drawFirstSide(random)};
		return blankRecord(resources, rules, type === 'pair' ? {type, duel} : {type, duel, seed}, [
			connection.asContestant(),
			other,
		]);
	};

	if (opponent === 'friend') {
		const name = problem ?? parseName(friend);
		if (name === connection.player.view.name) {
			return refuse('The two of you need different names');
		}

		return isRefusal(name)
			? name
			: sit(
					connection,
					await games.open(connection, blankWith('pair', {kind: 'guest', name}), {isSaved: false}),
				);
	}

	// A seed stands for the computer's fleet, the first turn and the player's draft, drawn in that order.
	const fleet = problem ?? (await computersFleet(connection, choices, random));
	if (isRefusal(fleet)) {
		return fleet;
	}

	const record = {
		...blankWith('computer', {kind: 'computer', name: opponent}),
		moves: [placeMove(1, fleet)],
	};
	const draft = await deal(rules, random, connection.solver);
	return isRefusal(draft)
		? draft
		: sit(connection, await games.open(connection, record, {isSaved: false, draft}));
}

/** The first attempt's id is the date. That limits a player to one, even if a change of zone brings the day back. */
export function dailyId(day: string): string {
	return day.replaceAll('-', '');
}

function dayProblem(day: string, today: string): Refusal | undefined {
	if (!isDay(day)) {
		return refuse(`${quote(day)} is not a day; give one such as ${addDays(today, -1)}`);
	}

	return day < firstDay || day > today
		? refuse(`There is no board for ${day}; choose a day from ${firstDay} to ${today}`)
		: undefined;
}

/** The room of the player's attempt at a day's board, if one is open or unfinished. */
async function dailyUnderWay(
	{connection, games}: Context,
	day: string,
	isPast = false,
): Promise<Room | Refusal | undefined> {
	const id = dailyId(day);
	const underWay = (await games.unfinished(connection)).find(({kind}) => policyOf(kind).day === day);
	if (isPast) {
		return games.find(connection, underWay?.id ?? id);
	}

	return games.roomsOf(connection.player).get(id) ?? games.find(connection, id);
}

async function openDaily(context: Context, {day: asked}: Given<'openDaily'>): Promise<Refusal | undefined> {
	const {connection, resources, games} = context;
	const {player, storage, solver} = connection;
	const today = viewToday(resources);
	const day = asked ?? today.day;
	const problem =
		(asked === undefined ? undefined : dayProblem(asked, today.day)) ?? needsName(player, 'The daily board');
	if (problem) {
		return problem;
	}

	connection.update({today});
	const id = dailyId(day);
	const isPast = day < today.day || undefined;
	const open = await dailyUnderWay(context, day, isPast);
	if (open) {
		return sit(connection, open);
	}

	const spent =
		games.roomsOf(player).get(id)?.referee.record ?? (await storage.games.finishedGame(player.id, id));
	if (spent && !isPast) {
		return sit(connection, await games.open(connection, spent, {isSaved: true}));
	}

	const {rules} = dailySea(day);
	// On a server anybody could look at a shared fleet with a second key.
	const hasOwnFleet = (resources.isServer && !isPast) || undefined;
	const random = hasOwnFleet ? resources.random : seededRandom(resources.dailySeed(day));
	const fleet = (await games.limitProblem(connection)) ?? (await deal(rules, random, solver));
	if (isRefusal(fleet)) {
		return fleet;
	}

	const blank = blankRecord(resources, rules, {type: 'daily', day, isPast, hasOwnFleet}, [
		connection.asContestant(),
	]);
	const record = {...blank, id: spent ? blank.id : id, moves: [placeMove(1, fleet)]};
	return sit(connection, await games.open(connection, record, {isSaved: false}));
}

export function noSuchUnfinished(game: string): Refusal {
	return refuse(`You have no unfinished game with the id ${quote(game)}`);
}

export const startHandlers: Handlers<typeof startCommands> = {
	startSolo,
	startDuel,
	openDaily,
	rejoin: ({connection, rooms}) => rooms.rejoin(connection),

	leave({connection}, {game}): undefined {
		if (connection.room?.id === game) {
			connection.leave();
		}
	},

	async resume({connection, rooms}, {game}): Promise<Answer<'resume'>> {
		const id = game ?? (await rooms.nextToPlay(connection));
		if (id === undefined) {
			return false;
		}

		const answer = await rooms.withSeat(connection, id.toLowerCase(), (seat) =>
			rooms.kindOf(seat.room).resume(connection, seat),
		);
		return answer || noSuchUnfinished(id);
	},

	async playAgain(context, {game, level}): Promise<Answer<'playAgain'>> {
		const room = roomAt(context.connection, game);
		if (isRefusal(room)) {
			return room;
		}

		const {rules, policy, ending} = room.referee.game;
		const other = room.referee.record.contestants[1];
		if (!ending || !policy.hasNextGame) {
			return refuse('There is no next game to be had');
		}

		const {rematch} = context.rooms.kindOf(room);
		if (rematch) {
			return rematch(context.connection, room);
		}

		const {kind} = room.referee.record;
		const setter = context.games.setters.get(kind.type);
		if (setter) {
			return setter.openNext(context.connection, kind);
		}

		const opponent = other?.kind === 'computer' ? (level ?? other.name) : 'friend';
		return policy.duel
			? startDuel(
					context,
					{rules, opponent, friend: other?.name, house: policy.duel.house},
					otherSide(policy.duel.first),
				)
			: startSolo(context, {rules});
	},
};
