import type {PlayerView} from '../../protocol/accounts/views.ts';
import {howToGetAKey} from '../../protocol/accounts/views.ts';
import type {Session} from '../session.ts';

const keepsGamesByKind: Record<PlayerView['kind'], boolean> = {local: true, account: true, guest: false};

/** Whether the player's games and scores outlast this connection. */
export function keepsGames({player}: Session): boolean {
	return keepsGamesByKind[player.get().kind];
}

export function describeGuest(session: Session): string | undefined {
	const advice = session.signIn?.canRemember ? 'Sign in to keep games and scores.' : howToGetAKey;
	return keepsGames(session) ? undefined : `You are a guest. ${advice}`;
}
