import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {Company} from '../../plain/company.ts';
import {confirm, type Lines} from '../../plain/lines.ts';
import {playPlain} from '../../plain/play.ts';
import {Sitting} from '../../plain/sitting.ts';
import {Stay} from '../../plain/stay.ts';
import {withTidings} from '../../plain/tidings.ts';
import {howToGetAKey, type Opening} from '../../play/actions.ts';
import {describeSpent, shareLines} from '../../play/daily.ts';
import {until} from '../../play/observable.ts';
import {openLines} from '../open-lines.ts';
import {fail, printLines} from '../output.ts';
import {parseRemote} from '../parse.ts';
import type {Visit} from '../visit.ts';

import {arrive} from './arrive.ts';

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
