import {defaultMode, modes} from '../../engine/modes.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {playPlain} from '../../plain/play.ts';
import {dailyShare} from '../../plain/solo.ts';
import {dailySpent} from '../../play/daily.ts';
import {howToGetAKey} from '../../play/player.ts';
import type {Seat} from '../../play/seat.ts';
import {nothingToResume, type Session} from '../../play/session.ts';
import {openLines} from '../open-lines.ts';
import {fail, printLines} from '../output.ts';
import type {GameRequest} from '../request.ts';
import {show} from '../show.ts';
import type {Visit} from '../visit.ts';

/** The seat that a request leads to; none if it leads to no game in particular. */
async function findSeat(session: Session, request: GameRequest): Promise<Seat | Refusal | undefined> {
	const {games, lobby, visitor} = session;
	switch (request.command) {
		case 'menu':
			return lobby?.rejoin(visitor);
		case 'play':
			return games.startSolo(request);
		case 'daily':
			return games.openDaily();
		case 'duel':
			return games.startDuel(request);
		case 'resume':
			return session.resume(request.game);
		case 'join':
			return lobby?.join(visitor, request.code);
	}
}

export async function runGame(visit: Visit, request: GameRequest): Promise<number> {
	const {session, stdio, terminal} = visit;
	const found = await findSeat(session, request);
	if (!found && terminal && request.command === 'menu') {
		return show(visit, terminal, {});
	}

	const seat = found ?? (await session.games.startSolo({rules: modes[defaultMode]}));
	if (isRefusal(seat)) {
		return fail(stdio, seat);
	}

	session.sit(seat);
	const isSpent = request.command === 'daily' && seat.get().phase === 'over';
	const greeting = !found && request.command === 'resume' ? nothingToResume : undefined;
	if (terminal) {
		return show(visit, terminal, {seat, greeting: isSpent ? dailySpent : greeting});
	}

	if (isSpent) {
		printLines(stdio, await dailyShare({session, seat}));
		return fail(stdio, refuse(dailySpent));
	}

	const guestNote = session.player.kind === 'guest' ? `You are a guest. ${howToGetAKey}` : undefined;
	printLines(stdio, [guestNote ?? [], greeting ?? []].flat());
	await playPlain({lines: openLines(stdio), session, seat});
	return 0;
}
