import {completeFleet} from '../../engine/fleet/complete-fleet.ts';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import {isPlacing} from '../../engine/game/game.ts';
import {placeMove} from '../../engine/game/record.ts';
import {isOnBoard, sameLocation} from '../../engine/location.ts';
import {offBoard, printLocation} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {Answer} from '../../protocol/commands.ts';
import type {moveCommands} from '../../protocol/games/commands.ts';
import {type Context, type Handlers, roomAt} from '../context.ts';
import {deal} from './new-game.ts';
import type {Room} from './room.ts';
import {noSuchUnfinished} from './start-handlers.ts';

/** Carries out a move for the side that its sender sits on. No command says which side it is for. */
export function asPlayer<Answer>(
	{connection}: Context,
	game: string,
	move: (room: Room, side: Side) => Answer,
): Answer | Refusal {
	const room = roomAt(connection, game);
	if (isRefusal(room)) {
		return room;
	}

	return connection.side === undefined ? refuse('You are only watching') : move(room, connection.side);
}

async function redraft(
	room: Room,
	side: Side,
	make: (draft: Fleet) => Promise<Fleet | Refusal> | Fleet | Refusal,
): Promise<Fleet | Refusal> {
	const old = room.referee.game.waters[side] ? undefined : room.drafts[side];
	const draft = old ? await make(old) : refuse('Your fleet is already placed');
	if (!isRefusal(draft)) {
		room.drafts[side] = draft;
		room.publish();
	}

	return draft;
}

export const moveHandlers: Handlers<typeof moveCommands> = {
	fire: (context, {game, cells}) =>
		asPlayer(context, game, (room, side) => room.submit({type: 'fire', side, cells})),
	fireWeapon: (context, {game, use}) =>
		asPlayer(context, game, (room, side) => room.submit({type: 'weapon', side, use})),
	reveal: (context, {game, shown}) => asPlayer(context, game, (room) => room.submit({type: 'reveal', shown})),
	hint: (context, {game}) =>
		asPlayer(context, game, (room) => (room.referee.game.hinted ? undefined : room.submit({type: 'hint'}))),

	place: (context, {game, ships}) =>
		asPlayer(context, game, async (room, side) => {
			const {player, storage} = context.connection;
			const refusal = await room.submit(placeMove(side, ships));
			const {rules, waters, policy} = room.referee.game;
			if (!refusal && !policy.sharesKeyboard) {
				const placed =
					waters[side]?.fleet.map(({bow, direction, length}) => ({bow, direction, length})) ?? [];
				await player.change({fleet: {key: rules.key, ships: placed}}, storage);
			}

			return refusal;
		}),

	arrange: (context, {game, ships}) =>
		asPlayer(context, game, (room, side) =>
			redraft(room, side, (draft) =>
				completeFleet(room.referee.record.rules, ships, draft, context.resources.random),
			),
		),

	shuffle: (context, {game}) =>
		asPlayer(context, game, (room, side) =>
			redraft(room, side, () =>
				deal(room.referee.record.rules, context.resources.random, context.connection.solver),
			),
		),

	note: (context, {game, cell, kind}) =>
		asPlayer(context, game, ({referee}, side) => {
			if (!isOnBoard(referee.record.rules, cell)) {
				return offBoard(referee.record.rules, printLocation(cell));
			}

			// Where the rules leave no marks, remembering is the game.
			if (isPlacing(referee.game) || !referee.record.rules.remembersShots) {
				return refuse('Pencil marks cannot be made here');
			}

			return referee.changeNotes((notes) => [
				...notes.filter((note) => note.side !== side || !sameLocation(note.cell, cell)),
				...(kind ? [{side, cell, kind}] : []),
			]);
		}),

	takeOver({connection}, {game}): Answer<'takeOver'> {
		const room = roomAt(connection, game);
		if (isRefusal(room) || room.actor === undefined) {
			return isRefusal(room) ? room : refuse('Nobody is waiting for the keyboard');
		}

		room.seats.set(connection, room.actor);
		room.publish();
		return undefined;
	},

	async giveUp({connection, rooms}, {game}): Promise<Answer<'giveUp'>> {
		const answer = await rooms.withSeat(connection, game, async ({room, side}) => {
			if (room.referee.game.ending) {
				return false;
			}

			return (await room.submit({type: 'resign', side: room.actor ?? side})) ?? true;
		});
		return answer === true ? undefined : answer || noSuchUnfinished(game);
	},
};
