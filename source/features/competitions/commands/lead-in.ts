import {runGame} from '../../../cli/commands/game.ts';
import {printLines} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import {isSameName} from '../../../common/player-names.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {describeNewPass} from '../../accounts/feature.ts';
import {isOpen} from '../scoring/marks.ts';
import {lessonRoom} from '../screens/events/lesson-room.tsx';
import {tournamentScreen} from '../screens/tournaments/entry.tsx';
import type {Deleted} from '../store/club-file.ts';
import {describeWaitForEnd} from '../text/events.ts';

/** Whoever has played all their games gets an ordinary one, during which they are told their mark. */
async function runEventInLines(context: CommandContext, name: string): Promise<number> {
	const table = await context.session.send({type: 'standings', name});
	if (isRefusal(table) || table.used < table.games) {
		return runGame(context, {type: 'openEvent', name});
	}

	printLines(context.stdio, [describeWaitForEnd(table)]);
	return runGame(context);
}

/** Takes somebody who has come by a PIN, or has signed in, to their competition. */
export async function leadIn(
	{type, name}: Pick<Deleted, 'type' | 'name'>,
	context: CommandContext,
	newPass?: string,
): Promise<number> {
	const greeting = newPass && describeNewPass(newPass);
	if (!context.terminal) {
		printLines(context.stdio, greeting ? [greeting] : []);
		return type === 'event'
			? runEventInLines(context, name)
			: runGame(context, {type: 'joinTournament', name});
	}

	const above = type === 'event' ? lessonRoom(name, newPass) : tournamentScreen(name, greeting);
	return showScreen(context, context.terminal, {above});
}

/** Opens the player's next game, on the full screen by way of the room if it is a lesson. */
export function runEvent(context: CommandContext, name: string): Promise<number> {
	const event = context.session
		.view('events')
		.get()
		?.find((other) => isSameName(other.name, name));
	return context.terminal && event?.isLesson && isOpen(event, context.session.clock.now())
		? showScreen(context, context.terminal, {above: lessonRoom(event.name)})
		: runGame(context, {type: 'openEvent', name});
}
