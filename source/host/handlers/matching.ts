import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {canBeDuelled, otherSide, type Rules} from '../../engine/rules.ts';
import type {Answer} from '../../play/commands.ts';
import {quickChoices} from '../../play/match-terms.ts';
import type {MatchChoices} from '../../play/views.ts';
import {deal} from '../dealing.ts';
import type {Entrant} from '../lobby.ts';
import type {Room} from '../room.ts';
import type {Context, Handlers} from './context.ts';

const noLobby = refuse('Only a server has a lobby');
const noSuchCode = refuse('No game with that code');

/** Dealing is the one thing that may take time, so it comes before the lobby is looked at. */
async function enter({connection, resources}: Context, rules: Rules): Promise<Entrant | Refusal> {
	const draft = canBeDuelled(rules)
		? await deal(rules, resources.random, connection.solver)
		: refuse('A duel needs rules that mark the shots');
	return isRefusal(draft) ? draft : {connection, draft};
}

async function seek(
	context: Context,
	{rules, house, turnSeconds}: MatchChoices,
	isPrivate: boolean,
): Promise<Refusal | undefined> {
	const entrant = context.lobby ? await enter(context, rules) : noLobby;
	return isRefusal(entrant)
		? entrant
		: void context.lobby?.seek(entrant, {rules, house, turnSeconds}, isPrivate);
}

export async function offerRematch(context: Context, room: Room): Promise<Refusal | undefined> {
	const entrant = await enter(context, room.referee.record.rules);
	const side = room.seats.get(context.connection);
	if (isRefusal(entrant) || side === undefined) {
		return isRefusal(entrant) ? entrant : refuse('You are only watching');
	}

	if (!room.isPresent(otherSide(side))) {
		return refuse(`${room.referee.record.contestants[otherSide(side)]?.name} has left`);
	}

	room.rematches[side] = entrant;
	const [first, second] = room.rematches;
	if (first && second) {
		room.rematches.fill(undefined);
	}

	room.publish();
	return first && second ? context.lobby?.rematch(room, [first, second]) : undefined;
}

export const matching: Handlers<'quickMatch' | 'openPrivate' | 'preview' | 'join' | 'watch' | 'stopWaiting'> =
	{
		quickMatch: (context) => seek(context, quickChoices, false),
		openPrivate: (context, choices) => seek(context, choices, true),
		stopWaiting: ({connection, lobby}) => void lobby?.stopWaiting(connection),

		preview({lobby}, {code}): Answer<'preview'> {
			const offer = lobby?.privateOffer(code);
			return offer ? {...offer.choices, name: offer.connection.player.view.name} : noSuchCode;
		},

		async join(context, {code}): Promise<Answer<'join'>> {
			const {connection, lobby} = context;
			const offer = lobby?.privateOffer(code);
			const entrant = offer && (await enter(context, offer.choices.rules));
			if (!offer || !entrant || lobby?.privateOffer(code) !== offer || connection.isClosed) {
				// Whoever drops from a private game is likely to come back with the same command.
				return lobby?.rejoin(connection) ? undefined : noSuchCode;
			}

			if (offer.connection.player === connection.player) {
				return refuse('That is your own game; give the code to a friend');
			}

			if (lobby.seatOf(connection.player)) {
				return refuse('Finish your duel first: choose Resume');
			}

			return isRefusal(entrant) ? entrant : void lobby.accept(offer, entrant);
		},

		watch({connection, lobby}, {game}): Answer<'watch'> {
			const room = lobby?.publicMatch(game);
			// To watch one's own duel would be to sit there and yet count as away.
			const own = lobby?.seatOf(connection.player);
			return room
				? connection.sit(room, own?.room === room ? own.side : undefined)
				: refuse('That game has ended');
		},
	};
