import {policyOf} from '../../engine/game/kinds.ts';
import {correspondenceProblem} from '../../engine/game/race.ts';
import type {Contestant, GameRecord} from '../../engine/game/record.ts';
import {playerIdAt} from '../../engine/game/record.ts';
import {tidy} from '../../engine/notation/notation.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, quote, refuse} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import {otherSide, sides} from '../../engine/rules/rules.ts';
import {refuseGuest} from '../../protocol/accounts/views.ts';
import type {Answer, Given} from '../../protocol/commands.ts';
import type {correspondenceCommands} from '../../protocol/correspondence/commands.ts';
import {codeOf} from '../../protocol/correspondence/views.ts';
import {codeLength} from '../../protocol/lobby/timing.ts';
import {tidyCode} from '../../protocol/lobby/views.ts';
import type {Connection} from '../connection.ts';
import type {Context, Handlers} from '../context.ts';
import {blankRecord, deal, drawFirstSide} from '../games/new-game.ts';
import type {Room} from '../games/room.ts';
import {noLobby} from '../lobby/chat-handlers.ts';
import {showHeadToHead} from '../lobby/head-to-head.ts';
import type {CorrespondenceDuels} from './duels.ts';
import type {Challenger} from './limits.ts';
import {challengeProblem, isFull, ownListIsFull} from './limits.ts';

const needsAKey = refuseGuest('A duel in your own time');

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
	return sides.find((side) => player.id !== undefined && playerIdAt(referee.record, side) === player.id);
}

async function seat({connection, resources}: Context, room: Room, side: Side): Promise<Refusal | undefined> {
	const {rules, waters, ending} = room.referee.game;
	const draft =
		waters[side] || ending
			? undefined
			: (room.drafts[side] ?? (await deal(rules, resources.random, connection.solver)));
	if (isRefusal(draft)) {
		return draft;
	}

	room.drafts[side] = draft;
	showHeadToHead(resources, room);
	return connection.sit(room, side);
}

async function findOpponent(
	{connection: {player, storage}}: Context,
	typed: string,
): Promise<{id: string; name: string} | Refusal> {
	const found = await storage('playerNamed', tidy(typed));
	if (!found || found.id === player.id) {
		return refuse(
			found ? 'You cannot challenge yourself' : `Nobody named ${quote(typed)} has an account here`,
		);
	}

	const {id, name, isBanned} = found;
	const isMuted = (await storage('mutes', id)).players.some((muted) => muted.id === player.id);
	return isBanned || isMuted ? refuse(`${name} is not taking your challenges`) : {id, name};
}

async function sendChallenge(
	context: Context,
	given: Given<'sendChallenge'>,
	first?: Side,
): Promise<Answer<'sendChallenge'>> {
	const {connection, resources, lobby} = context;
	const {name, rules, house, days} = given;
	const {id, view} = connection.player;
	if (!lobby || id === undefined) {
		return lobby ? needsAKey : noLobby;
	}

	// Dealing a fleet shows that one fits on the board.
	const problem =
		correspondenceProblem(rules, house) ?? (await deal(rules, resources.random, connection.solver));
	const opponent = isRefusal(problem)
		? problem
		: name === undefined
			? undefined
			: await findOpponent(context, name);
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

async function accept(context: Context, id: string): Promise<Refusal | undefined> {
	const answer = await context.lobby?.correspondence.withRoom(id, async (room) => {
		const {isAccepted, ending} = room.referee.game;
		if (ownSide(room, context.connection) !== 1 || ending) {
			return noSuchChallenge(id);
		}

		// Whoever drops after accepting is likely to come back with the same command.
		return (
			(isAccepted ? undefined : await room.submit({type: 'accept'})) ?? (await seat(context, room, 1)) ?? true
		);
	});
	return answer === true ? undefined : (answer ?? noSuchChallenge(id));
}

/** The duel that waits for whoever has this code. */
export async function findByCode(
	{connection, lobby}: Context,
	typed: string,
): Promise<GameRecord | undefined> {
	const code = tidyCode(typed).toLowerCase();
	return lobby && code.length === codeLength ? connection.storage('correspondenceWithCode', code) : undefined;
}

/** Takes up a duel that was found by its code. */
export async function joinCorrespondence(
	context: Context,
	{id: game}: GameRecord,
): Promise<Refusal | undefined> {
	const {connection, lobby} = context;
	const {id, view} = connection.player;
	if (!lobby || id === undefined) {
		return needsAKey;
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

/** The id of the most urgent duel in which the player can hide a fleet or hunt. */
export async function nextToPlay({connection, lobby}: Context): Promise<string | undefined> {
	const entries = await lobby?.correspondence.entries(connection.player.id, false);
	return entries?.find(({needs}) => needs === 'fleet' || needs === 'shots')?.id;
}

/** Opens one of the player's duels, under way or over. False if they have none with this id. */
export async function resumeCorrespondence(context: Context, id: string): Promise<boolean | Refusal> {
	const {connection, lobby} = context;
	const player = connection.player.id;
	if (!lobby || player === undefined) {
		return false;
	}

	const open = async (room: Room): Promise<boolean | Refusal> => {
		const side = ownSide(room, connection);
		const {isAccepted, ending} = room.referee.game;
		if (side === 1 && !isAccepted && !ending) {
			return refuse(`That challenge waits for your answer: accept ${id}, or decline ${id}`);
		}

		return side !== undefined && ((await seat(context, room, side)) ?? true);
	};

	const answer = await lobby.correspondence.withRoom(id, open);
	const finished = answer === undefined ? await connection.storage('finishedGame', player, id) : undefined;
	return finished && policyOf(finished.kind).correspondence
		? open(lobby.correspondence.roomOfFinished(finished))
		: (answer ?? false);
}

/** Resigns a duel, or declines or takes back a challenge. False if the player has none with this id. */
export async function giveUpCorrespondence(
	{connection, lobby}: Context,
	id: string,
): Promise<boolean | Refusal> {
	const answer = await lobby?.correspondence.withRoom(id, async (room) => {
		const side = ownSide(room, connection);
		return side !== undefined && ((await room.submit({type: 'resign', side})) ?? true);
	});
	return answer ?? false;
}

/** Challenges the same player again, with the other side firing first. If one of the two has done so already, that duel is opened. */
export async function rematchByCorrespondence(context: Context, room: Room): Promise<Refusal | undefined> {
	const {connection, lobby} = context;
	const {
		record,
		game: {policy, rules},
	} = room.referee;
	const side = connection.side ?? 0;
	const other = playerIdAt(record, otherSide(side));
	if (other === undefined || !lobby) {
		return refuse('There is no next game to be had');
	}

	const [name] = await connection.storage('namesOf', [other]);
	const offered = (await lobby.correspondence.entries(connection.player.id, false)).find(
		(entry) => entry.opponent === name && entry.rules.key === rules.key && !entry.isAccepted && !entry.result,
	);
	if (offered?.needs === 'answer') {
		return accept(context, offered.id);
	}

	const terms = {name, rules, house: 'standard', days: policy.correspondence?.days ?? 1} as const;
	const sent = offered ?? (await sendChallenge(context, terms, policy.duel?.first === side ? 1 : 0));
	return [isRefusal(sent) ? sent : await resumeCorrespondence(context, sent.id)].find(isRefusal);
}

export const correspondenceHandlers: Handlers<typeof correspondenceCommands> = {
	sendChallenge,
	acceptChallenge: (context, {game}) => accept(context, game.toLowerCase()),
	correspondence: ({connection, lobby}) =>
		lobby?.correspondence.entries(connection.player.id, true) ?? noLobby,

	async declineChallenge({connection, lobby}, {game}): Promise<Answer<'declineChallenge'>> {
		const answer = await lobby?.correspondence.withRoom(game.toLowerCase(), async (room) => {
			// An acceptance from another window may be ahead of this, which would turn it into a resignation.
			const isOpen = (): boolean => !room.referee.game.isAccepted && ownSide(room, connection) === 1;
			return (await room.referee.submit({type: 'resign', side: 1}, isOpen)) ?? isOpen();
		});
		return answer === true ? undefined : answer || noSuchChallenge(game);
	},
};
