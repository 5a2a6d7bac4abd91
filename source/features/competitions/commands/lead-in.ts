import {runGame} from '../../../cli/commands/game.ts';
import {printLines} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import {isSameName} from '../../../common/player-names.ts';
import {describeNewPass} from '../../accounts/feature.ts';
import {waitingRoom} from '../screens/events/waiting-room.tsx';
import {tournamentScreen} from '../screens/tournaments/entry.tsx';
import type {Deleted} from '../store/club-file.ts';

/** Takes somebody who has come by a PIN to what it is for. */
export function leadIn(
	{type, name}: Pick<Deleted, 'type' | 'name'>,
	context: CommandContext,
	newPass?: string,
): Promise<number> {
	const greeting = newPass && describeNewPass(newPass);
	if (!context.terminal) {
		printLines(context.stdio, greeting ? [greeting] : []);
		return runGame(context, {type: type === 'event' ? 'openEvent' : 'joinTournament', name});
	}

	const start =
		type === 'event' ? {above: waitingRoom(name, newPass)} : {above: tournamentScreen(name), greeting};
	return showScreen(context, context.terminal, start);
}

/** Opens the player's next game, or on the full screen the waiting room of a lesson that has yet to start. */
export function runEvent(context: CommandContext, name: string): Promise<number> {
	const event = context.session
		.view('events')
		.get()
		?.find((other) => isSameName(other.name, name));
	return context.terminal && event?.minutes !== undefined
		? showScreen(context, context.terminal, {above: waitingRoom(event.name)})
		: runGame(context, {type: 'openEvent', name});
}
