import type {Session} from '../../client/session.ts';
import type {Watchable} from '../../common/observable.ts';
import {Observable} from '../../common/observable.ts';
import type {LineIo} from '../io/line-io.ts';
import {printRefusal} from '../io/line-io.ts';
import {printTournament} from './tournament.ts';

/**
 * Prints a tournament now, and again with each new round and at its end. Gives whether its live games are still to
 * be waited for. It lasts as long as the session.
 */
export function followTournament(lines: LineIo, session: Session, name: string): Watchable<boolean> {
	const isAwaited = new Observable(true);
	let shown = '';
	async function show(): Promise<void> {
		const view = await session.send({type: 'tournament', name});
		if (printRefusal(lines, view)) {
			return isAwaited.set(false);
		}

		if (`${view.stage} ${view.round}` !== shown) {
			shown = `${view.stage} ${view.round}`;
			lines.print(...printTournament(view));
		}

		isAwaited.set(view.stage !== 'finished' && view.pace.type === 'live');
	}

	void show();
	return isAwaited;
}
