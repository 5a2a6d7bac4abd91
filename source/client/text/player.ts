import type {PlayerView} from '../../protocol/accounts/views.ts';
import type {GameStore} from '../game-store.ts';

const keepsGamesByKind: Record<PlayerView['kind'], boolean> = {local: true, account: true, guest: false};

/** Whether the player's games and scores outlast this connection. */
export function keepsGames({player}: GameStore): boolean {
	return keepsGamesByKind[player.get().kind];
}

export function howToSignIn(session: GameStore): string {
	return `Sign in from the menu${session.isInBrowser ? '' : ', or run ssh-keygen and reconnect'}.`;
}

export function describeGuest(session: GameStore): string | undefined {
	const advice = session.isInBrowser
		? 'Sign in to keep games and scores.'
		: 'To keep games and scores, run ssh-keygen and reconnect.';
	return keepsGames(session) ? undefined : `You are a guest. ${advice}`;
}

export function isOnServer({player}: GameStore): boolean {
	return player.get().kind !== 'local';
}
