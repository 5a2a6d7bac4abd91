import type {GameStore} from '../../../client/game-store.ts';
import type {Watchable} from '../../../common/observable.ts';
import {Observable} from '../../../common/observable.ts';
import {isSameName} from '../../../common/player-names.ts';
import type {LineIo} from '../../../plain/io/line-io.ts';
import {printRefusal} from '../../../plain/io/line-io.ts';
import type {PlainPart} from '../../../plain/plain-part.ts';
import {printTournament} from './tournament.ts';

/** Of a large field, the whole table would push the player's own game out of sight. */
const longestList = 16;

/**
 * Prints a tournament now, and again with each new round and at its end. Gives whether its live games are still to
 * be waited for. It lasts as long as the session.
 */
function followTournament(lines: LineIo, session: GameStore, name: string): Watchable<boolean> {
	const isAwaited = new Observable(true);

	async function show(): Promise<void> {
		const view = await session.send({type: 'tournament', name});
		if (printRefusal(lines, view)) {
			return isAwaited.set(false);
		}

		lines.print(...printTournament(view, longestList));
		isAwaited.set(view.stage !== 'finished' && view.pace.type === 'live');
	}

	let stage = '';
	const check = (): void => {
		const summary = session
			.view('tournaments')
			.get()
			?.find((listed) => isSameName(listed.name, name.trim()));
		if (`${summary?.stage} ${summary?.round}` !== stage) {
			stage = `${summary?.stage} ${summary?.round}`;
			void show();
		}
	};

	session.view('tournaments').subscribe(check);
	check();
	return isAwaited;
}

/** For each session, its tournaments by name, so that joining one again does not print it twice. */
const followed = new WeakMap<GameStore, Map<string, Watchable<boolean>>>();

export default {
	meetings: ['tournament'],
	ownGames: ['event'],
	help: ['tournament NAME joins a tournament, and waits for your games in it.'],
	follow(lines, session, opened): Watchable<boolean> | undefined {
		const known = followed.get(session) ?? new Map<string, Watchable<boolean>>();
		if (opened.type !== 'joinTournament' || known.get(opened.name.toLowerCase())?.get()) {
			return undefined;
		}

		const isAwaited = followTournament(lines, session, opened.name);
		followed.set(session, known.set(opened.name.toLowerCase(), isAwaited));
		return isAwaited;
	},
} satisfies PlainPart;
