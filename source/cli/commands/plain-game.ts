import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {Company} from '../../plain/lobby/commands.ts';
import {confirm, type Lines} from '../../plain/io/line-io.ts';
import {playPlain} from '../../plain/game/play.ts';
import {Sitting} from '../../plain/game/plain-game.ts';
import {Stay} from '../../plain/lobby/lobby-loop.ts';
import {withTidings} from '../../plain/lobby/notifications.ts';
import {howToGetAKey, type Opening} from '../../client/actions.ts';
import {describeSpent, shareLines} from '../../client/text/daily.ts';
import {until} from '../../common/observable.ts';
import {openLines} from '../io/open-line-io.ts';
import {fail, printLines} from '../io/output.ts';
import {parseRemote} from '../arguments/parse.ts';
import type {Visit} from '../with-session.ts';

import {arrive} from './open-game.ts';

function parseOpening(line: string): Opening | Refusal {
	const request = parseRemote(line);
	const opening = request.command === 'game' ? request.opening : undefined;
	const reply =
		request.command === 'reply' && request.code !== 0 ? request.text.replace(/\.\n$/, '') : undefined;
	return opening ?? refuse(reply ?? 'Type help for the commands');
}

async function play(visit: Visit, lines: Lines, opening: Opening | undefined): Promise<number> {
	const {session, stdio} = visit;
	const opened = await arrive(visit, opening);
	const view = session.game.get();
	if (isRefusal(opened)) {
		return fail(stdio, opened);
	}

	if (view && opened.isSpent) {
		await lines.wait(until(session.game, (game) => !game?.isAppraising));
		printLines(stdio, await shareLines(session, session.game.get() ?? view, 'ascii'));
		return fail(stdio, refuse(describeSpent(session)));
	}

	const guestNote = session.player.get().kind === 'guest' ? `You are a guest. ${howToGetAKey}` : undefined;
	printLines(stdio, [guestNote ?? [], session.takeNews(), opened.greeting ?? []].flat());
	if (session.lobby.get()) {
		return (await new Stay(new Company(lines, session, parseOpening)).run()) ? 0 : 1;
	}

	await (view && playPlain(new Sitting(lines, session, view)));
	return 0;
}

/** `question` must be answered with yes before the game is opened. */
export function runInLines(
	visit: Visit,
	opening: Opening | undefined,
	question: string | undefined,
): Promise<number> {
	const lines = openLines(visit.stdio, visit.session.clock);
	return withTidings(lines, visit.session, async () =>
		question && !(await confirm(lines, question)) ? 0 : play(visit, lines, opening),
	);
}
