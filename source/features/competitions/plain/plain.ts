import type {GameStore} from '../../../client/game-store.ts';
import type {Watchable} from '../../../common/observable.ts';
import {Observable} from '../../../common/observable.ts';
import {isSameName} from '../../../common/player-names.ts';
import type {LineIo} from '../../../plain/io/line-io.ts';
import {printRefusal} from '../../../plain/io/line-io.ts';
import type {PlainPart} from '../../../plain/plain-part.ts';
import {isOpen, type TimedEvent} from '../scoring/marks.ts';
import {describeEnd, describeWaitForEnd} from '../text/events.ts';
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

/** Opens each game of a lesson as the last ends, and keeps the pupil on for their mark. Gives whether it is still on. */
function followLesson(lines: LineIo, session: GameStore, name: string): Watchable<boolean> | undefined {
	const find = (): TimedEvent | undefined =>
		session
			.view('events')
			.get()
			?.find((event) => isSameName(event.name, name.trim()));
	const lesson = find();
	// A script plays one game for each command.
	if (!lesson?.isLesson || !lines.isInteractive) {
		return undefined;
	}

	const isAwaited = new Observable(true);
	let last = session.game.get();
	const stopFollowing = session.game.subscribe(() => {
		const ended = last?.ending && last.policy.event;
		last = session.game.get();
		if (last || ended?.id !== lesson.id || !isOpen(find() ?? lesson, session.clock.now())) {
			return;
		}

		if (ended.number < ended.games) {
			void session.send({type: 'openEvent', name}).then((refusal) => printRefusal(lines, refusal));
		} else {
			lines.print(describeWaitForEnd(lesson));
		}
	});
	const stopListening = session.listen((notification) => {
		if (!find() || (notification.type === 'news' && notification.text.startsWith(describeEnd(lesson)))) {
			stopFollowing();
			stopListening();
			isAwaited.set(false);
		}
	});
	return isAwaited;
}

/** For each session, what it follows by name, so that joining again prints nothing twice. */
const followed = new WeakMap<GameStore, Map<string, Watchable<boolean> | undefined>>();

export default {
	meetings: ['tournament'],
	ownGames: ['event'],
	help: ['tournament NAME joins a tournament, and waits for your games in it.'],
	follow(lines, session, opened): Watchable<boolean> | undefined {
		if (opened.type !== 'joinTournament' && opened.type !== 'openEvent') {
			return undefined;
		}

		const known = followed.get(session) ?? new Map<string, Watchable<boolean> | undefined>();
		const key = opened.name.toLowerCase();
		if (known.get(key)?.get()) {
			return undefined;
		}

		const follow = opened.type === 'openEvent' ? followLesson : followTournament;
		followed.set(session, known.set(key, follow(lines, session, opened.name)));
		return known.get(key);
	},
} satisfies PlainPart;
