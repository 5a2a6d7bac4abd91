import type {StartCommand} from '../../client/actions.ts';
import type {GameStore} from '../../client/game-store.ts';
import {describeSpent, shareLines} from '../../client/text/daily.ts';
import {describeGuest} from '../../client/text/player.ts';
import {loadParts} from '../../common/parts.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {PlainGame} from '../../plain/game/plain-game.ts';
import {playPlain} from '../../plain/game/play.ts';
import {confirm, type LineIo} from '../../plain/io/line-io.ts';
import {LobbyCommands} from '../../plain/lobby/commands.ts';
import {printOpened} from '../../plain/lobby/inbox.ts';
import {LobbyLoop} from '../../plain/lobby/lobby-loop.ts';
import {withLobbyNotifications} from '../../plain/lobby/notifications.ts';
import {openLineIo} from '../io/open-line-io.ts';
import {fail, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

import {openFirstGame} from './open-game.ts';

async function play(
	context: CommandContext,
	lines: LineIo,
	startCommand: StartCommand | undefined,
): Promise<number> {
	const {session, stdio} = context;
	const opened = await openFirstGame(context, startCommand);
	const view = session.game.get();
	if (isRefusal(opened)) {
		return fail(stdio, opened);
	}

	if (view && opened.isSpent) {
		printLines(stdio, await shareLines(session, view, 'ascii'));
		return fail(stdio, refuse(describeSpent(session)));
	}

	const guestNote = describeGuest(session);
	printLines(stdio, [guestNote ?? [], session.handOverInbox(), printOpened(session, opened)].flat());
	if (opened.sent) {
		return 0;
	}

	if (context.remote && session.lobby.get()) {
		const parts = await loadParts(context.features, ({plain}) => plain);
		const commands = new LobbyCommands(lines, session, context.remote.parseStartCommand, parts);
		commands.noteOpened(startCommand);
		return (await new LobbyLoop(commands).run()) ? 0 : 1;
	}

	if (view) {
		await playPlain(new PlainGame(lines, session, view));
	}

	return 0;
}

/** A line that the player types shows that what was printed before it has reached them. */
function markingInboxSeen(lines: LineIo, session: GameStore): LineIo {
	return {
		...lines,
		async read(prompt, interruption): ReturnType<LineIo['read']> {
			const line = await lines.read(prompt, interruption);
			if (typeof line === 'string' && lines.wasTyped()) {
				void session.markInboxSeen();
			}

			return line;
		},
	};
}

/** `question` must be answered with yes before the game is opened. */
export async function runInLines(
	context: CommandContext,
	startCommand: StartCommand | undefined,
	question: string | undefined,
): Promise<number> {
	const {session, stdio} = context;
	const lines = markingInboxSeen(openLineIo(stdio, session.clock), session);
	const code = await withLobbyNotifications(lines, session, async () =>
		question && !(await confirm(lines, question)) ? 0 : play(context, lines, startCommand),
	);
	if (!stdio.signal.aborted) {
		await session.markInboxSeen();
	}

	return code;
}
