import {policyOf} from '../../../engine/game/kinds.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import {defaultDuelMode, modes} from '../../../engine/rules/modes.ts';
import {duelProblem, otherSide, type Rules} from '../../../engine/rules/rules.ts';
import type {Player} from '../../../host/accounts/player.ts';
import type {Handlers, SenderContext} from '../../../host/context.ts';
import {deal} from '../../../host/games/new-game.ts';
import type {Room} from '../../../host/games/room.ts';
import {ignoreStorageError} from '../../../host/resources.ts';
import type {Answer, Given} from '../../../protocol/commands.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {duelCommands} from '../protocol.ts';
import {defaultTurnSeconds} from '../timing.ts';
import type {MatchChoices} from '../views.ts';
import {challengeByDays, findByCode, joinCorrespondence} from './correspondence/handlers.ts';
import type {Lobby} from './lobby.ts';
import {notAnswering} from './matchmaker.ts';
import type {ReadyPlayer, Terms} from './offer.ts';

const quickChoices: MatchChoices = {
	rules: modes[defaultDuelMode],
	house: 'standard',
	turnSeconds: defaultTurnSeconds,
};

const noSuchCode = refuse('No game with that code');
const noSuchOffer = refuse('That offer is no longer open');
const inADuel = refuse('Finish your duel first: choose Resume');

/** Dealing a fleet and pinging the possible opponents take time, so they come before the lobby is looked at. */
async function enter(
	{connection, resources, offers: {lobby}}: SenderContext<ServerStorage>,
	rules: Rules,
	opponents: readonly Player[],
	next: (lobby: Lobby, readyPlayer: ReadyPlayer) => Refusal | undefined,
): Promise<Refusal | undefined> {
	const problem = duelProblem(rules);
	if (problem) {
		return problem;
	}

	const draft = await deal(rules, resources.random, connection.solver);
	await lobby.rollCall.check(opponents.filter((other) => other !== connection.player).map(({id}) => id));
	if (isRefusal(draft)) {
		return draft;
	}

	if (connection.isClosed) {
		return refuse('The connection has closed', 'cancelled');
	}

	return lobby.whyClosed ?? next(lobby, {connection, draft});
}

/** Whoever is in a duel already is led back to it. */
function seek(context: SenderContext<ServerStorage>, terms: Terms): Promise<Refusal | undefined> | undefined {
	const isBack = (): boolean => context.rooms.rejoin(context.connection);
	if (isBack()) {
		return undefined;
	}

	const queue = terms.meeting === 'queue' ? context.offers.lobby.matchmaker.queue : [];
	const opponents = queue.map(({connection}) => connection.player);
	return enter(context, terms.choices.rules, opponents, ({matchmaker}, readyPlayer) => {
		if (!isBack()) {
			matchmaker.seek(readyPlayer, terms);
		}

		return undefined;
	});
}

export function offerRematch(
	context: SenderContext<ServerStorage>,
	room: Room,
): Promise<Refusal | undefined> {
	const seated = [...room.seats].flatMap(([{player}, side]) => (side === undefined ? [] : [player]));
	return enter(context, room.referee.record.rules, seated, (lobby, readyPlayer) => {
		const side = room.seats.get(context.connection);
		if (side === undefined) {
			return refuse('You are only watching');
		}

		if (!room.isPresent(otherSide(side))) {
			return refuse(`${room.referee.record.contestants[otherSide(side)]?.name} has left`);
		}

		room.rematches[side] = readyPlayer;
		const [first, second] = room.rematches;
		if (!first || !second) {
			room.publish();
			return undefined;
		}

		room.rematches.fill(undefined);
		room.publish();
		return lobby.rematch(room, [first, second]);
	});
}

async function join(context: SenderContext<ServerStorage>, {code}: Given<'join'>): Promise<Answer<'join'>> {
	const {
		connection,
		offers: {lobby},
	} = context;
	const wait = lobby.matchmaker.withCode(code);
	// Whoever drops from a private game is likely to come back with the same command.
	const withoutCode = (): Refusal | undefined =>
		context.rooms.rejoin(connection) ? undefined : (lobby.whyClosed ?? noSuchCode);
	if (!wait) {
		const record = await findByCode(context, code).catch(ignoreStorageError);
		return record ? joinCorrespondence(context, record) : withoutCode();
	}

	return enter(context, wait.terms.choices.rules, [wait.connection.player], ({matchmaker}, readyPlayer) => {
		if (matchmaker.withCode(code) !== wait) {
			return withoutCode();
		}

		if (wait.connection.player === connection.player) {
			return refuse('That is your own game; give the code to a friend');
		}

		return context.rooms.liveSeatOf(connection.player) ? inADuel : matchmaker.join(wait, readyPlayer);
	});
}

async function challenge(
	context: SenderContext<ServerStorage>,
	given: Given<'challenge'>,
): Promise<Answer<'challenge'>> {
	const {name, rules, house, pace, isPublic = false} = given;
	if ('days' in pace) {
		return challengeByDays(context, {name, rules, house, days: pace.days});
	}

	const choices = {rules, house, turnSeconds: pace.turnSeconds};
	return name === undefined
		? seek(context, {meeting: 'code', choices, isPublic})
		: challengeLive(context, name, {meeting: 'challenge', choices, isPublic});
}

async function challengeLive(
	context: SenderContext<ServerStorage>,
	name: string,
	terms: Terms,
): Promise<Refusal | undefined> {
	const {player} = context.connection;
	const other = context.offers.lobby.presence.find(name);
	if (isRefusal(other)) {
		return context.offers.lobby.whyClosed ?? other;
	}

	if (other === player) {
		return refuse('You cannot challenge yourself');
	}

	return enter(context, terms.choices.rules, [other], (lobby, readyPlayer) => {
		if (![...other.connections].some(({isAnswering}) => isAnswering)) {
			return notAnswering(other);
		}

		if (context.rooms.liveSeatOf(player)) {
			return inADuel;
		}

		if (context.rooms.liveSeatOf(other)) {
			return refuse(`${other.view.name} is in a duel`);
		}

		return lobby.matchmaker.challenge(readyPlayer, other, terms);
	});
}

async function answer(
	context: SenderContext<ServerStorage>,
	{offer: id, accepts}: Given<'answer'>,
): Promise<Answer<'answer'>> {
	const {
		connection,
		offers: {lobby},
	} = context;
	const offer = lobby.matchmaker.offerTo(connection.player);
	if (offer?.id !== id) {
		return noSuchOffer;
	}

	if (!accepts) {
		lobby.matchmaker.decline(connection.player);
		return undefined;
	}

	const parties = offer.parties.map(({player}) => player);
	return enter(context, offer.terms.choices.rules, parties, ({matchmaker}, readyPlayer) => {
		if (matchmaker.offerTo(connection.player) !== offer) {
			return noSuchOffer;
		}

		matchmaker.accept(readyPlayer);
		return undefined;
	});
}

export const duelHandlers: Handlers<typeof duelCommands, ServerStorage> = {
	join,
	challenge,
	answer,
	quickMatch: (context) => seek(context, {meeting: 'queue', choices: quickChoices, isPublic: true}),
	waitInBackground: ({connection, offers: {lobby}}, {isInBackground}) => {
		lobby.matchmaker.waitInBackground(connection, isInBackground);
	},
	stopWaiting: ({connection, offers: {lobby}}) => {
		lobby.matchmaker.stopWaiting(connection);
	},

	async preview(context, {code}): Promise<Answer<'preview'>> {
		const wait = context.offers.lobby.matchmaker.withCode(code);
		if (wait) {
			return {...wait.terms.choices, isPublic: wait.terms.isPublic, name: wait.connection.player.view.name};
		}

		const record = await findByCode(context, code);
		const days = record && policyOf(record.kind).correspondence?.days;
		const challenger = record?.contestants[0];
		return challenger && days
			? {rules: record.rules, house: 'standard', days, name: challenger.name}
			: noSuchCode;
	},

	watch({connection, rooms, offers: {lobby}}, {game}): Answer<'watch'> {
		const room = lobby.publicMatch(game);
		// To watch one's own duel would be to sit there and yet count as away.
		const own = rooms.liveSeatOf(connection.player);
		return isRefusal(room) ? room : connection.sit(room, own?.room === room ? own.side : undefined);
	},
};
