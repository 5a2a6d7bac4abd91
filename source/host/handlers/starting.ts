import {dailyMode, modes} from '../../engine/modes.ts';
import {printDay} from '../../engine/notation.ts';
import {type Random, seededRandom} from '../../engine/random.ts';
import {type Contestant, type GameEvent, placeEvent} from '../../engine/record.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {canBeDuelled, otherSide, type Side} from '../../engine/rules.ts';
import {howToGetAKey} from '../../play/actions.ts';
import type {Answer, DuelChoices, SoloChoices} from '../../play/commands.ts';
import {parseName} from '../../play/names.ts';
import type {Connection} from '../connection.ts';
import {blankRecord, deal, drawLot} from '../dealing.ts';
import type {Room} from '../room.ts';
import {type Context, type Handlers, roomAt} from './context.ts';
import {offerRematch} from './matching.ts';

function sit(connection: Connection, room: Room | Refusal): Refusal | undefined {
	if (isRefusal(room)) {
		return room;
	}

	// At a shared keyboard nobody is shown a fleet before they have said who they are.
	const refusal = connection.sit(room, room.actor === undefined ? 0 : undefined);
	if (refusal) {
		// Its owner lets go of a room when it reports that nobody is there.
		room.publish();
	}

	return refusal;
}

function randomFor({resources}: Context, seed: string | undefined): Random {
	return seed === undefined ? resources.random : seededRandom(seed);
}

async function startSolo(context: Context, {rules, seed, reveal}: SoloChoices): Promise<Refusal | undefined> {
	const {connection, resources, games} = context;
	const fleet =
		(await games.limitProblem(connection)) ??
		(await deal(rules, randomFor(context, seed), connection.solver));
	if (isRefusal(fleet)) {
		return fleet;
	}

	const isCasual = (await games.isPastTableLimit(connection, rules.key)) || undefined;
	const blank = blankRecord(resources, rules, {type: 'solo', seed, isCasual}, [
		connection.player.asContestant(),
	]);
	const choice: GameEvent[] = reveal === undefined ? [] : [{type: 'reveal', shown: reveal}];
	return sit(
		connection,
		await games.open(connection, {...blank, events: [placeEvent(1, fleet), ...choice]}, {isSaved: false}),
	);
}

async function startDuel(context: Context, choices: DuelChoices, first?: Side): Promise<Refusal | undefined> {
	const {connection, resources, games} = context;
	const {rules, opponent, house, seed, friend = 'friend'} = choices;
	const problem = canBeDuelled(rules)
		? await games.limitProblem(connection)
		: refuse('A duel needs rules that mark the shots');
	const random = randomFor(context, seed);
	const blankWith = (type: 'pair' | 'computer', other: Contestant): ReturnType<typeof blankRecord> => {
		const duel = {house, first: first ?? drawLot(random)};
		return blankRecord(resources, rules, type === 'pair' ? {type, duel} : {type, duel, seed}, [
			connection.player.asContestant(),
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
	const fleet = problem ?? (await deal(rules, random, connection.solver));
	if (isRefusal(fleet)) {
		return fleet;
	}

	const record = {
		...blankWith('computer', {kind: 'computer', name: opponent}),
		events: [placeEvent(1, fleet)],
	};
	const draft = await deal(rules, random, connection.solver);
	return isRefusal(draft)
		? draft
		: sit(connection, await games.open(connection, record, {isSaved: false, draft}));
}

async function openDaily({connection, resources, games}: Context): Promise<Refusal | undefined> {
	const {player, storage, solver} = connection;
	if (player.id === undefined) {
		return refuse(`The daily board needs an SSH key. ${howToGetAKey}`);
	}

	// The id is the date, which is what limits a player to one attempt.
	const day = printDay(resources.clock.now());
	const id = day.replaceAll('-', '');
	const open = player.rooms.get(id) ?? (await games.find(connection, id));
	const spent = open ? undefined : await storage('finishedGame', player.id, id);
	const known = open ?? (spent && (await games.open(connection, spent, {isSaved: true})));
	if (known) {
		return sit(connection, known);
	}

	const rules = modes[dailyMode];
	const fleet =
		(await games.limitProblem(connection)) ??
		(await deal(rules, seededRandom(resources.dailySeed(day)), solver));
	const blank = blankRecord(resources, rules, {type: 'daily', day}, [player.asContestant()]);
	return isRefusal(fleet)
		? fleet
		: sit(
				connection,
				await games.open(connection, {...blank, id, events: [placeEvent(1, fleet)]}, {isSaved: false}),
			);
}

export function noSuchUnfinished(game: string): Refusal {
	return refuse(`You have no unfinished game with the id ${quote(game)}`);
}

export const starting: Handlers<
	'startSolo' | 'startDuel' | 'openDaily' | 'resume' | 'rejoin' | 'playAgain' | 'leave'
> = {
	startSolo,
	startDuel,
	openDaily,
	rejoin: ({connection, lobby}) => lobby?.rejoin(connection) ?? false,
	leave: ({connection}, {game}) => void (connection.room?.id === game && connection.leave()),

	async resume({connection, games, lobby}, {game}): Promise<Answer<'resume'>> {
		// The way back to a duel on the clock must not depend on the disk.
		const match = lobby?.seatOf(connection.player)?.room;
		if (match && match.id === (game?.toLowerCase() ?? match.id)) {
			return lobby?.rejoin(connection) ?? false;
		}

		const id = game ?? (await games.unfinished(connection))[0]?.id;
		return (
			id !== undefined &&
			(sit(connection, (await games.find(connection, id.toLowerCase())) ?? noSuchUnfinished(id)) ?? true)
		);
	},

	async playAgain(context, {game}): Promise<Answer<'playAgain'>> {
		const room = roomAt(context.connection, game);
		if (isRefusal(room)) {
			return room;
		}

		const {rules, policy, ending} = room.referee.game;
		const other = room.referee.record.contestants[1];
		if (!ending || !policy.hasSequel) {
			return refuse('There is no next game to be had');
		}

		if (policy.match) {
			return offerRematch(context, room);
		}

		const opponent = other?.kind === 'computer' ? other.name : 'friend';
		return policy.duel
			? startDuel(
					context,
					{rules, opponent, friend: other?.name, house: policy.duel.house},
					otherSide(policy.duel.first),
				)
			: startSolo(context, {rules});
	},
};
