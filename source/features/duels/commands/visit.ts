// A visit to a server. Unlike one at the machine, it may come back to a duel, wait for one, or bring results.

import {defaultGame, refuseSpentBoard} from '../../../cli/commands/plain-game.ts';
import {openLines} from '../../../cli/io/open-lines.ts';
import {fail, printLines} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import type {StartCommand} from '../../../client/actions.ts';
import {describeGuest} from '../../../client/text/player.ts';
import {loadParts} from '../../../common/parts.ts';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import {confirm, type LineIo} from '../../../plain/io/line-io.ts';
import type {Terminal} from '../../../terminal/terminal.ts';
import {goToPlacing, openOrSend, questionBeforeJoining} from '../actions.ts';
import type {Inbox} from '../inbox.ts';
import {lobbyOf} from '../lobby-store.ts';
import {LobbyCommands} from '../plain/commands.ts';
import {printOpened} from '../plain/inbox.ts';
import {LobbyLoop} from '../plain/lobby-loop.ts';
import {followLobby} from '../plain/notifications.ts';
import {describeSent} from '../text.ts';

/** The game that was asked for may be a duel that has ended, so missed results come before the refusal. */
async function failWithResults({session, stdio}: CommandContext, refusal: Refusal): Promise<number> {
	const {inbox} = lobbyOf(session);
	await inbox.fetch();
	printLines(stdio, inbox.take());
	return fail(stdio, refusal);
}

async function visitOnScreen(
	context: CommandContext,
	terminal: Terminal,
	start?: StartCommand,
): Promise<number> {
	const {session, stdio} = context;
	if (start?.type === 'join' && (await questionBeforeJoining(session, start.code))) {
		const {invitationScreen} = await import('../screens/invitation.tsx');
		return showScreen(context, terminal, {above: invitationScreen(start.code)});
	}

	const opened = start ? await openOrSend(session, start) : {};
	if (isRefusal(opened)) {
		return failWithResults(context, opened);
	}

	const greeting = opened.sent ? await goToPlacing(session, opened.sent) : opened.greeting;
	// These lines are still there to be copied once the full screen has gone.
	printLines(stdio, opened.sent ? describeSent(session, opened.sent) : []);
	return showScreen(context, terminal, {greeting});
}

async function visitInLines(context: CommandContext, lines: LineIo, start = defaultGame): Promise<number> {
	const {session, stdio, features, remote} = context;
	const question = start.type === 'join' && (await questionBeforeJoining(session, start.code));
	if (question && !(await confirm(lines, question))) {
		return 0;
	}

	const opened = session.game.get() ? {} : await openOrSend(session, start);
	if (isRefusal(opened)) {
		return failWithResults(context, opened);
	}

	if (opened.isSpent) {
		return refuseSpentBoard(context);
	}

	const {inbox} = lobbyOf(session);
	await inbox.fetch();
	printLines(stdio, [describeGuest(session, true) ?? [], inbox.take(), printOpened(session, opened)].flat());
	if (opened.sent || !remote) {
		return 0;
	}

	const parts = await loadParts(features, ({plain}) => plain);
	const commands = new LobbyCommands(lines, session, remote.parseStartCommand, parts);
	commands.noteOpened(start);
	return (await new LobbyLoop(commands).run()) ? 0 : 1;
}

/** A line that the player types shows that the results printed before it have reached them. */
function markingSeen(lines: LineIo, inbox: Inbox): LineIo {
	return {
		...lines,
		async read(prompt, interruption): ReturnType<LineIo['read']> {
			const line = await lines.read(prompt, interruption);
			if (typeof line === 'string' && lines.wasTyped()) {
				void inbox.markSeen();
			}

			return line;
		},
	};
}

export default async function visit(
	context: CommandContext,
	start: StartCommand | undefined,
): Promise<number> {
	const {session, stdio, terminal} = context;
	// It listens from here on, so that no line of chat is missed while a front end loads.
	const {inbox} = lobbyOf(session);
	if (!start) {
		await session.send({type: 'rejoin'});
	}

	if (terminal) {
		return visitOnScreen(context, terminal, start);
	}

	const lines = markingSeen(await openLines(context), inbox);
	followLobby(lines, session);
	const code = await visitInLines(context, lines, start);
	if (!stdio.signal.aborted) {
		await inbox.markSeen();
	}

	return code;
}
