import type {GameStore} from '../game-store.ts';

export function isGuest({player}: GameStore): boolean {
	return player.get().kind === 'guest';
}

/** Whether the player's games outlast this connection. Nothing identifies a guest over SSH. */
export function keepsGames(session: GameStore): boolean {
	return session.isInBrowser || !isGuest(session);
}

/** Plain lines have no menu, so for them it also says how to choose a name. */
export function describeGuest(session: GameStore, isInLines = false): string | undefined {
	if (!isGuest(session)) {
		return undefined;
	}

	const how = isInLines ? ', with the command: name NAME' : '.';
	return session.isInBrowser
		? `You are a guest. Your games are kept for a week. Choose a name to be ranked${how}`
		: `You are a guest. To keep games and scores, run ssh-keygen or choose a name${how}`;
}

export function isOnServer({player}: GameStore): boolean {
	return player.get().kind !== 'local';
}
