import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import type {Answer, CommandType, Given} from '../protocol/commands.ts';
import type {OnlinePlayers} from './accounts/online-players.ts';
import type {ScoreAdjuster} from './analysis/score-adjuster.ts';
import type {Connection} from './connection.ts';
import type {ServerSetup} from './events/server-setup.ts';
import type {OwnGames} from './games/own-games.ts';
import type {Room} from './games/room.ts';
import type {Lobby} from './lobby/lobby.ts';
import type {Resources} from './resources.ts';
import type {Tournaments} from './tournaments/tournaments.ts';
import type {Trainer} from './training/trainer.ts';

/** What a command is carried out with: who sent it, and the parts of the host. */
export type Context = {
	readonly connection: Connection;
	readonly resources: Resources;
	readonly games: OwnGames;
	readonly scoreAdjuster: ScoreAdjuster;
	readonly trainer: Trainer;
	/** Only a server has one. */
	readonly lobby: Lobby | undefined;
	readonly tournaments: Tournaments | undefined;
	readonly serverSetup: ServerSetup;
	readonly players: OnlinePlayers;
};

/** A handler for each of a group of commands. */
export type Handlers<Group> = {
	readonly [Type in keyof Group & CommandType]: (
		context: Context,
		given: Given<Type>,
	) => Answer<Type> | Promise<Answer<Type>>;
};

/** The room that a command names, provided that its sender still sits there. */
export function roomAt({room}: Connection, game: string): Room | Refusal {
	return room?.id === game ? room : refuse('You are no longer at that game');
}

export function sit(connection: Connection, room: Room | Refusal): Refusal | undefined {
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
