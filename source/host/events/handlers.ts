import {policyOf} from '../../engine/game/kinds.ts';
import {placeMove} from '../../engine/game/record.ts';
import {count} from '../../engine/notation/notation.ts';
import {idAlphabet, randomText, seededRandom} from '../../engine/random/random.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {howToGetAKey} from '../../protocol/accounts/views.ts';
import type {Answer, Given} from '../../protocol/commands.ts';
import type {eventCommands} from '../../protocol/events/commands.ts';
import {isOpen} from '../../scoring/events.ts';
import type {Storage} from '../../storage/storage.ts';
import {type Context, type Handlers, sit} from '../context.ts';
import {blankRecord, deal} from '../games/new-game.ts';

/** Two windows must come to the same game, so its id is worked out. A struck game keeps the one that it had. */
async function nextId(storage: Storage, event: string, player: string, ordinal: number): Promise<string> {
	const id = randomText(seededRandom(`${event} ${player} ${ordinal}`), idAlphabet, 8);
	return (await storage('finishedGame', player, id)) ? nextId(storage, event, player, ordinal + 1) : id;
}

export async function openEvent(
	{connection, resources, games, serverSetup}: Context,
	given: Given<'openEvent'>,
): Promise<Refusal | undefined> {
	const {player, storage, solver} = connection;
	const event = serverSetup.event(given.name);
	if (isRefusal(event) || player.id === undefined) {
		return isRefusal(event) ? event : refuse(`An event needs an SSH key. ${howToGetAKey}`);
	}

	const {id, name, rules, until} = event;
	if (!isOpen(event, resources.clock.now())) {
		return refuse(`The event ${name} has closed`);
	}

	const underWay = (await games.unfinished(connection)).find(({kind}) => policyOf(kind).event?.id === id);
	const room = underWay && (await games.find(connection, underWay.id));
	if (room) {
		return sit(connection, room);
	}

	const used = await storage('attempts', player.id, id);
	const fleet =
		used >= event.games
			? refuse(`You have played your ${count(event.games, 'game')} of ${name}`)
			: ((await games.limitProblem(connection)) ?? (await deal(rules, resources.random, solver)));
	if (isRefusal(fleet)) {
		return fleet;
	}

	const terms = {id, name, number: used + 1, games: event.games};
	const record = {
		...blankRecord(resources, rules, {type: 'event', event: terms, dueBy: until}, [player.asContestant()]),
		id: await nextId(storage, id, player.id, used),
		moves: [placeMove(1, fleet)],
	};
	return sit(connection, await games.open(connection, record, {isSaved: false}));
}

export const eventHandlers: Handlers<typeof eventCommands> = {
	openEvent,

	async standings(
		{connection: {player, storage}, resources, serverSetup, scoreAdjuster},
		{name},
	): Promise<Answer<'standings'>> {
		const event = serverSetup.event(name);
		if (isRefusal(event)) {
			return event;
		}

		// A kill may have come between somebody's last shot and its figure.
		void scoreAdjuster.sweep();
		const [ranking, used] = await Promise.all([
			storage('standings', event, player.id ?? '', resources.clock.now()),
			player.id === undefined ? 0 : storage('attempts', player.id, event.id),
		]);
		return {...event, used, ranking};
	},
};
