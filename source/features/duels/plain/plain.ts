import type {PlainPart} from '../../../plain/plain-part.ts';
import {printEntry} from './inbox.ts';

export default {
	meetings: ['match', 'host', 'join', 'challenge', 'watch', 'lobby'],
	ownGames: ['play', 'resume', 'duel'],
	describeNews: (notification, session): string[] =>
		notification.type === 'duelWaits' && notification.entry.id !== session.game.get()?.id
			? [printEntry(notification.entry, session)]
			: [],
	help: [
		'who lists the players, and watch or watch NAME follows a duel.',
		'match joins the queue, host makes a code for join CODE, and challenge NAME asks a player; cancel stops waiting.',
		'accept and decline answer an offer, and rematch asks for the next duel.',
		'challenge NAME --days 3 offers a duel in your own time; inbox lists those, for accept ID, decline ID and resume ID.',
		'say TEXT chats, in the lobby or a duel; mute and unmute take a name, or else mean everybody.',
		'The admin can read chat.',
	],
} satisfies PlainPart;
