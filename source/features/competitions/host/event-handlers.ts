import {until} from '../../../common/observable.ts';
import {policyOf} from '../../../engine/game/kinds.ts';
import {placeMove} from '../../../engine/game/record.ts';
import {count} from '../../../engine/notation/notation.ts';
import {idAlphabet, randomText, seededRandom} from '../../../engine/random/random.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import {type Handlers, type SenderContext, sit} from '../../../host/context.ts';
import {blankRecord, deal} from '../../../host/games/new-game.ts';
import {needsName} from '../../../protocol/accounts.ts';
import type {Answer, Given} from '../../../protocol/commands.ts';
import type {Storage} from '../../../storage/storage.ts';
import type {eventCommands} from '../protocol/commands.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import {eventFor, isOpen} from '../scoring/marks.ts';

/** Two connections must come to the same game, so its id is worked out. A struck game keeps the one that it had. */
async function nextId(storage: Storage, event: string, player: string, ordinal: number): Promise<string> {
	const id = randomText(seededRandom(`${event} ${player} ${ordinal}`), idAlphabet, 8);
	return (await storage.games.finishedGame(player, id)) ? nextId(storage, event, player, ordinal + 1) : id;
}

/** Puts the player on a lesson's projector, unless it does not take them. */
async function joinEvent(
	{connection: {player}, offers}: SenderContext,
	name: string,
): Promise<TimedEvent | Refusal> {
	const {competitions} = offers;
	const event = needsName(player, 'An event') ?? competitions.events.findFor(player, name);
	if (isRefusal(event)) {
		return event;
	}

	const competition = competitions.ofEvent(event);
	// Somebody who comes after the end gets no row in the marks.
	const refusal = competition.isOpen ? await competitions.pins.admit(competition, player.id) : undefined;
	return refusal ?? event;
}

/** The event, once it has started. Only a lesson has to be waited for. */
async function untilStarted(context: SenderContext, name: string): Promise<TimedEvent | Refusal> {
	const {connection, offers} = context;
	const {list} = offers.competitions.events;
	const event = await joinEvent(context, name);
	if (isRefusal(event) || event.minutes === undefined) {
		return event;
	}

	connection.update({}, [
		{type: 'announcement', text: `${event.name} has not started yet. Your first game opens when it does.`},
	]);
	await until(list, (events) => events.find(({id}) => id === event.id)?.minutes === undefined);
	return connection.isClosed ? refuse('The connection has closed', 'cancelled') : joinEvent(context, name);
}

export async function openEvent(
	context: SenderContext,
	given: Given<'openEvent'>,
): Promise<Refusal | undefined> {
	const {connection, resources, games} = context;
	const {player, solver, serverStorage: storage} = connection;
	const event = await untilStarted(context, given.name);
	if (isRefusal(event) || !storage) {
		return event as Refusal;
	}

	const {id, name, rules} = event;
	if (!isOpen(event, resources.clock.now())) {
		return refuse(`The event ${name} has closed`);
	}

	const underWay = (await games.unfinished(connection)).find(({kind}) => policyOf(kind).event?.id === id);
	const room = underWay && (await games.find(connection, underWay.id));
	if (room) {
		return sit(connection, room);
	}

	const used = await storage.events.attempts(player.id, id);
	const fleet =
		used >= event.games
			? refuse(`You have played your ${count(event.games, 'game')} of ${name}`)
			: await deal(rules, resources.random, solver);
	if (isRefusal(fleet)) {
		return fleet;
	}

	const terms = {id, name, number: used + 1, games: event.games};
	const record = {
		...blankRecord(resources, rules, {type: 'event', event: terms, dueBy: event.until}, [
			connection.asContestant(),
		]),
		id: await nextId(storage, id, player.id, used),
		moves: [placeMove(1, fleet)],
	};
	return sit(connection, await games.open(connection, record, {isSaved: false}));
}

export const eventHandlers: Handlers<typeof eventCommands> = {
	openEvent,

	joinEvent: async (context, {name}) => [await joinEvent(context, name)].find(isRefusal),

	async standings(
		{connection: {player, serverStorage: storage}, resources, offers, scoreAdjuster},
		{name},
	): Promise<Answer<'standings'>> {
		const event = offers.competitions.events.find(name, player);
		if (isRefusal(event) || !storage) {
			return isRefusal(event) ? event : refuse('Only a server has events');
		}

		// A kill may have come between somebody's last shot and its figure.
		void scoreAdjuster.sweep();
		const [ranking, used] = await Promise.all([
			storage.events.standings(event, player.id, resources.clock.now()),
			storage.events.attempts(player.id, event.id),
		]);
		return {...eventFor(event, player.id), used, ranking};
	},
};
