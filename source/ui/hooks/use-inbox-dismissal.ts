import {useCallback, useLayoutEffect, useRef} from 'react';
import type {GameStore} from '../../client/game-store.ts';

/** In milliseconds. A key that comes sooner than this after a result was typed before the player could read it. */
const readingTime = 1500;

/** Gives a function to call at each key. It dismisses the results of missed duels, once there has been time to read them. */
export function useInboxDismissal(session: GameStore): () => void {
	const shownAt = useRef(0);
	useLayoutEffect(() => {
		const noteTime = (): void => {
			shownAt.current = session.clock.elapsed();
		};

		noteTime();
		return session.inbox.subscribe(noteTime);
	}, [session]);
	return useCallback(() => {
		if (!session.hasUnseenResults) {
			return;
		}

		if (session.clock.elapsed() - shownAt.current >= readingTime) {
			session.takeInbox();
		} else {
			// The result of the duel that is open counts as seen at once.
			void session.markInboxSeen();
		}
	}, [session]);
}
