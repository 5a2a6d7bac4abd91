import {defaultMode, modes} from '../../engine/modes.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {confirm} from '../../plain/lines.ts';
import {playPlain} from '../../plain/play.ts';
import {Sitting} from '../../plain/sitting.ts';
import {howToGetAKey, type Opening, openGame, questionBeforeJoining} from '../../play/actions.ts';
import {describeSpent, shareLines} from '../../play/daily.ts';
import {until} from '../../play/observable.ts';
import type {Session} from '../../play/session.ts';
import {openLines} from '../open-lines.ts';
import {fail, printLines} from '../output.ts';
import type {GameRequest} from '../request.ts';
import {show} from '../show.ts';
import type {Visit} from '../visit.ts';

const firstGame: Opening = {type: 'startSolo', rules: modes[defaultMode]};

export async function rememberQuiet(session: Session, quiet: boolean | undefined): Promise<void> {
	if (quiet !== undefined && quiet !== session.player.get().settings.quiet) {
		await session.send({type: 'changeProfile', settings: {quiet}});
	}
}

export async function runGame(visit: Visit, {opening, quiet}: GameRequest): Promise<number> {
	const {session, stdio, terminal} = visit;
	await rememberQuiet(session, quiet);
	const hasLobby = session.lobby.get() !== null;
	const hasRejoined = hasLobby && !opening && (await session.send({type: 'rejoin'})) === true;
	const question = opening?.type === 'join' ? await questionBeforeJoining(session, opening.code) : undefined;
	// A duel's clock may be running, so the way back into one waits for no news.
	const fetchNews = async (): Promise<unknown> =>
		hasLobby && !session.game.get()?.policy.match && session.fetchNews();
	if (terminal && (question ?? !opening)) {
		await fetchNews();
		return show(visit, terminal, {code: opening?.type === 'join' ? opening.code : undefined});
	}

	const lines = terminal ? undefined : openLines(stdio);
	if (lines && question && !(await confirm(lines, question))) {
		return 0;
	}

	const opened = hasRejoined ? {} : await openGame(session, opening ?? firstGame);
	const view = session.game.get();
	await fetchNews();
	if (isRefusal(opened) || !view) {
		printLines(stdio, session.takeNews());
		return fail(stdio, isRefusal(opened) ? opened : refuse('The game could not be opened'));
	}

	if (terminal) {
		return show(visit, terminal, {greeting: opened.greeting});
	}

	if (opened.isSpent || !lines) {
		await lines?.wait(until(session.game, (game) => !game?.isAppraising));
		printLines(stdio, await shareLines(session, session.game.get() ?? view, 'ascii'));
		return fail(stdio, refuse(describeSpent(session)));
	}

	const guestNote = session.player.get().kind === 'guest' ? `You are a guest. ${howToGetAKey}` : undefined;
	printLines(stdio, [guestNote ?? [], session.takeNews(), opened.greeting ?? []].flat());
	await playPlain(new Sitting(lines, session, view));
	return 0;
}
