import {useCallback, useLayoutEffect, useRef} from 'react';
import type {Session} from '../../client/session.ts';

/** In milliseconds. A key that comes sooner than this after a result was typed before the player could read it. */
const readingTime = 1500;

/** Gives what a key does to the results of missed duels: once they can have been read, it puts them away for good. */
export function useInboxDismissal(session: Session): () => void {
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
			// The end of the duel that is on show needs no time.
			void session.markInboxSeen();
		}
	}, [session]);
}
