import {correspondenceProblem} from '../../../../engine/game/race.ts';
import type {Contestant, GameRecord} from '../../../../engine/game/record.ts';
import {playerIdAt, playersOf, sideOf} from '../../../../engine/game/record.ts';
import {replay} from '../../../../engine/game/replay.ts';
import {tidy} from '../../../../engine/notation/notation.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {isRefusal, quote, refuse} from '../../../../engine/refusal.ts';
import type {Side} from '../../../../engine/rules/rules.ts';
import {otherSide, sides} from '../../../../engine/rules/rules.ts';
import type {Connection} from '../../../../host/connection.ts';
import type {Handlers, SenderContext} from '../../../../host/context.ts';
import {viewRecord} from '../../../../host/games/game-views.ts';
import {blankRecord, deal, drawFirstSide} from '../../../../host/games/new-game.ts';
import type {Room} from '../../../../host/games/room.ts';
import {storageCause} from '../../../../host/resources.ts';
import {needsName} from '../../../../protocol/accounts.ts';
import type {Answer, Given} from '../../../../protocol/commands.ts';
import type {ServerStorage} from '../../../../storage/storage.ts';
import type {correspondenceCommands} from '../../protocol.ts';
import {codeLength} from '../../timing.ts';
import {codeOf, type SentChallenge, tidyCode} from '../../views.ts';
import type {Challenger} from '../challenges.ts';
import {challengeProblem, isFull, ownListIsFull} from '../challenges.ts';
import type {CorrespondenceDuels} from './duels.ts';

const ownTime = 'A duel in your own time';

/** Stands on the second side until somebody comes with the code. */
const anybody: Contestant = {kind: 'guest', name: 'anybody'};

function noSuchChallenge(id: string): Refusal {
	return refuse(`No challenge with the id ${quote(id)} waits for your answer`);
}

async function withDuels(
	duels: CorrespondenceDuels,
	player: {id: string; name: string},
): Promise<Challenger> {
	return {...player, duels: (await duels.list(player.id, true)).map(({record}) => record)};
}

/** The side that a player has in a duel, if it is theirs. */
function ownSide({referee}: Room, {player}: Connection): Side | undefined {
	return sides.find((side) => playerIdAt(referee.record, side) === player.id);
}

async function findAccount(
	{connection, storage}: SenderContext<ServerStorage>,
	typed: string,
): Promise<{id: string; name: string; isBanned: boolean} | Refusal> {
	const found = await storage.names.playerNamed(tidy(typed));
	if (!found) {
		return refuse(`Nobody named ${quote(typed)} has an account here`);
	}

	return found.id === connection.player.id ? refuse('You cannot challenge yourself') : found;
}

async function findOpponent(
	context: SenderContext<ServerStorage>,
	typed: string,
): Promise<{id: string; name: string} | Refusal> {
	const {
		connection: {player},
		storage,
	} = context;
	const found = await findAccount(context, typed);
	if (isRefusal(found)) {
		return found;
	}

	const {id, name, isBanned} = found;
	const isMuted = (await storage.mutes.ofPlayer(id)).players.some((muted) => muted.id === player.id);
	return isBanned || isMuted ? refuse(`${name} is not taking your challenges`) : {id, name};
}

type DaysChallenge = Pick<Given<'challenge'>, 'name' | 'rules' | 'house'> & {
	readonly days: number;
	/** Drawn by lot if it is unset. */
	readonly first?: Side;
};

export async function challengeByDays(
	context: SenderContext<ServerStorage>,
	{name, rules, house, days, first}: DaysChallenge,
): Promise<SentChallenge | Refusal> {
	const {connection, resources} = context;
	const {lobby} = context.offers;
	const {id, view} = connection.player;
	const guestProblem = needsName(connection.player, ownTime);
	if (guestProblem) {
		return guestProblem;
	}

	// Dealing a fleet shows that one fits on the board.
	const dealt =
		correspondenceProblem(rules, house) ?? (await deal(rules, resources.random, connection.solver));
	if (isRefusal(dealt)) {
		return dealt;
	}

	const opponent = name === undefined ? undefined : await findOpponent(context, name);
	if (isRefusal(opponent)) {
		return opponent;
	}

	const duels = lobby.correspondence;
	const duel = {house, first: first ?? drawFirstSide(resources.random)};
	const contestants: Contestant[] = [
		connection.asContestant(),
		opponent ? {kind: 'player', ...opponent} : anybody,
	];
	const record = await duels.inTurn(async () => {
		const [from, to] = [
			await withDuels(duels, {id, name: view.name}),
			opponent && (await withDuels(duels, opponent)),
		];
		return (
			challengeProblem(from, to, resources.clock.now()) ??
			(to && lobby.challenges.admit(id, {handle: to.id, name: to.name})) ??
			duels.create(days, (terms) =>
				blankRecord(resources, rules, {type: 'correspondence', duel, terms}, contestants),
			)
		);
	});
	if (isRefusal(record)) {
		return record;
	}

	return opponent
		? {id: record.id, opponent: opponent.name}
		: {id: record.id, code: codeOf(record.id), waysIn: resources.waysIn};
}

async function accept(
	{connection, offers}: SenderContext<ServerStorage>,
	id: string,
): Promise<Refusal | undefined> {
	const duels = offers.lobby.correspondence;
	const answer = await duels.withRoom(id, async (room) => {
		const {isAccepted, ending} = room.referee.game;
		if (ownSide(room, connection) !== 1 || ending) {
			return noSuchChallenge(id);
		}

		// Whoever drops after accepting is likely to come back with the same command.
		const refusal = isAccepted ? undefined : await room.submit({type: 'accept'});
		if (!refusal && !isAccepted) {
			offers.lobby.challenges.forget(playersOf(room.referee.record));
		}

		return refusal ?? (await duels.seat(connection, {room, side: 1})) ?? true;
	});
	return answer === true ? undefined : (answer ?? noSuchChallenge(id));
}

/** The duel that waits for whoever has this code. */
export async function findByCode(
	{storage}: SenderContext<ServerStorage>,
	typed: string,
): Promise<GameRecord | undefined> {
	const code = tidyCode(typed).toLowerCase();
	return code.length === codeLength ? storage.duels.correspondenceWithCode(code) : undefined;
}

/** Takes up a duel that was found by its code. */
export async function joinCorrespondence(
	context: SenderContext<ServerStorage>,
	{id: game}: GameRecord,
): Promise<Refusal | undefined> {
	const {
		connection,
		offers: {lobby},
	} = context;
	const {id, view} = connection.player;
	const guestProblem = needsName(connection.player, ownTime);
	if (guestProblem) {
		return guestProblem;
	}

	const duels = lobby.correspondence;
	const refusal = await duels.inTurn(async () =>
		isFull(await withDuels(duels, {id, name: view.name}))
			? ownListIsFull
			: duels.withRoom(game, async (room) =>
					ownSide(room, connection) === 0
						? refuse('That is your own game; give the code to a friend')
						: room.referee.acceptAs(connection.asContestant()),
				),
	);
	return refusal ?? accept(context, game);
}

/** Challenges the same player again, with the other side firing first. If one of the two has done so already, that duel is opened. */
export async function rematchByCorrespondence(
	context: SenderContext<ServerStorage>,
	room: Room,
): Promise<Refusal | undefined> {
	const {
		connection,
		offers: {lobby},
	} = context;
	const {
		record,
		game: {policy, rules},
	} = room.referee;
	const side = connection.side ?? 0;
	const other = playerIdAt(record, otherSide(side));
	if (other === undefined) {
		return refuse('There is no next game to be had');
	}

	const [name] = await context.storage.names.namesOf([other]);
	const offered = (await lobby.correspondence.entries(connection.player.id, false)).find(
		(entry) => entry.opponent === name && entry.rules.key === rules.key && !entry.isAccepted && !entry.result,
	);
	if (offered?.needs === 'answer') {
		return accept(context, offered.id);
	}

	const terms = {name, rules, house: 'standard', days: policy.correspondence?.days ?? 1} as const;
	const sent =
		offered ?? (await challengeByDays(context, {...terms, first: policy.duel?.first === side ? 1 : 0}));
	if (isRefusal(sent)) {
		return sent;
	}

	const duels = lobby.correspondence;
	return duels.withRoom(sent.id, (next) => duels.seat(connection, {room: next, side: 0}));
}

export const correspondenceHandlers: Handlers<typeof correspondenceCommands, ServerStorage> = {
	acceptChallenge: (context, {game}) => accept(context, game.toLowerCase()),
	correspondence: ({connection, offers: {lobby}}) => lobby.correspondence.entries(connection.player.id, true),

	async findOpponent(context, {name}): Promise<Answer<'findOpponent'>> {
		const found = await findAccount(context, name);
		return isRefusal(found) ? found : found.name;
	},

	async declineChallenge({connection, offers: {lobby}}, {game}): Promise<Answer<'declineChallenge'>> {
		const answer = await lobby.correspondence.withRoom(game.toLowerCase(), async (room) => {
			// An acceptance from another connection may be ahead of this, which would turn it into a resignation.
			const isOpen = (): boolean => !room.referee.game.isAccepted && ownSide(room, connection) === 1;
			return (await room.referee.submit({type: 'resign', side: 1}, isOpen)) ?? isOpen();
		});
		return answer === true ? undefined : answer || noSuchChallenge(game);
	},

	async inbox({
		connection: {
			player: {id},
		},
		storage,
	}): Promise<Answer<'inbox'>> {
		return (await storage.duels.inbox(id)).map(({record, outcome}) => ({
			...viewRecord(record, replay(record), sideOf(record, id)),
			outcome,
		}));
	},

	async markRead({connection: {player}, storage}, {games}): Promise<undefined> {
		// At worst the player hears of a duel twice.
		await storage.duels.markRead(player.id, games).catch(storageCause);
		player.update({}, [{type: 'gamesChanged'}]);
	},
};
