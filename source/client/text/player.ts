import type {PlayerView} from '../../protocol/accounts/views.ts';
import type {Session} from '../session.ts';

const keepsGamesByKind: Record<PlayerView['kind'], boolean> = {local: true, account: true, guest: false};

/** Whether the player's games and scores outlast this connection. */
export function keepsGames({player}: Session): boolean {
	return keepsGamesByKind[player.get().kind];
}

/** Only a browser can remember a player. */
export function isInBrowser({signIn}: Session): boolean {
	return signIn?.canRemember === true;
}

export function howToSignIn(session: Session): string {
	return `Sign in from the menu${isInBrowser(session) ? '' : ', or run ssh-keygen and reconnect'}.`;
}

export function describeGuest(session: Session): string | undefined {
	const advice = isInBrowser(session)
		? 'Sign in to keep games and scores.'
		: 'To keep games and scores, run ssh-keygen and reconnect.';
	return keepsGames(session) ? undefined : `You are a guest. ${advice}`;
}
