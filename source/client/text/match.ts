// What is said of a live duel between people.

import {otherSide} from '../../engine/rules/rules.ts';
import {comeBackMinutes, type GameView, restartMinutes} from '../../protocol/games/views.ts';

/** Both players of a duel between people, the viewer first. */
export function peopleAt({
	names,
	headToHead,
	side = 0,
}: GameView): {name: string | undefined; rating: number | undefined}[] {
	return [side, otherSide(side)].map((each) => ({
		name: names[each],
		rating: headToHead?.ratings[each],
	}));
}

/** The viewer's duels with this opponent so far, where both have keys. */
export function scoreAt({headToHead, side}: GameView): {won: number; lost: number} | undefined {
	const wins = headToHead?.wins;
	return wins && side !== undefined ? {won: wins[side] ?? 0, lost: wins[otherSide(side)] ?? 0} : undefined;
}

/** What becomes of a live duel if the player leaves it now. */
export function describeLeavingLive({id, timing}: GameView): string {
	const within = `within ${restartMinutes} minutes`;
	switch (timing?.pause) {
		case 'stopping':
			return `Game ${id} is saved. Both players must resume it ${within} of the server's return, or it is void.`;
		case 'restart':
			return `Game ${id} is saved. Both players must resume it ${within} of the restart, or it is void.`;
		case 'disk':
		case undefined:
			return `Game ${id} goes on: resume it within ${comeBackMinutes} minutes, or it is forfeit.`;
	}
}
