import {defaultMode, modes} from '../../engine/modes.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {Company} from '../../plain/company.ts';
import {confirm, type Lines} from '../../plain/lines.ts';
import {playPlain} from '../../plain/play.ts';
import {Sitting} from '../../plain/sitting.ts';
import {Stay} from '../../plain/stay.ts';
import {withTidings} from '../../plain/tidings.ts';
import {
	howToGetAKey,
	type Opened,
	type Opening,
	openGame,
	questionBeforeJoining,
} from '../../play/actions.ts';
import {describeSpent, shareLines} from '../../play/daily.ts';
import {until} from '../../play/observable.ts';
import type {Session} from '../../play/session.ts';
import {openLines} from '../open-lines.ts';
import {fail, printLines} from '../output.ts';
import {parseRemote} from '../parse.ts';
import type {GameRequest} from '../request.ts';
import {show} from '../show.ts';
import type {Visit} from '../visit.ts';

const firstGame: Opening = {type: 'startSolo', rules: modes[defaultMode]};

export async function rememberQuiet(session: Session, quiet: boolean | undefined): Promise<void> {
	if (quiet !== undefined && quiet !== session.player.get().settings.quiet) {
		await session.send({type: 'changeProfile', settings: {quiet}});
	}
}

function parseOpening(line: string): Opening | Refusal {
	const request = parseRemote(line);
	const opening = request.command === 'game' ? request.opening : undefined;
	const reply =
		request.command === 'reply' && request.code !== 0 ? request.text.replace(/\.\n$/, '') : undefined;
	return opening ?? refuse(reply ?? 'Type help for the commands');
}

/** A duel's clock may be running, so the way back into one waits for no news. */
async function fetchNews(session: Session): Promise<unknown> {
	return session.lobby.get() && !session.game.get()?.policy.match && session.fetchNews();
}

async function open({session, stdio}: Visit, opening: Opening | undefined): Promise<Opened | Refusal> {
	const opened = session.game.get() ? {} : await openGame(session, opening ?? firstGame);
	await fetchNews(session);
	printLines(stdio, isRefusal(opened) ? session.takeNews() : []);
	return opened;
}

async function runInLines(visit: Visit, lines: Lines, opening: Opening | undefined): Promise<number> {
	const {session, stdio} = visit;
	const opened = await open(visit, opening);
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

export async function runGame(visit: Visit, {opening, quiet}: GameRequest): Promise<number> {
	const {session, stdio, terminal} = visit;
	await rememberQuiet(session, quiet);
	await (session.lobby.get() && !opening && session.send({type: 'rejoin'}));
	const question = opening?.type === 'join' ? await questionBeforeJoining(session, opening.code) : undefined;
	if (!terminal) {
		const lines = openLines(stdio, session.clock);
		return withTidings(lines, session, async () =>
			question && !(await confirm(lines, question)) ? 0 : runInLines(visit, lines, opening),
		);
	}

	if (question ?? !opening) {
		await fetchNews(session);
		return show(visit, terminal, {code: opening?.type === 'join' ? opening.code : undefined});
	}

	const opened = await open(visit, opening);
	return isRefusal(opened) ? fail(stdio, opened) : show(visit, terminal, {greeting: opened.greeting});
}
