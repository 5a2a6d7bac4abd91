import {describeLeavingLive} from '../client/text/match.ts';
import {keepsGames} from '../client/text/player.ts';
import type {Cancel} from '../common/clock.ts';
import {cancelAll} from '../common/clock.ts';
import type {Shell} from './context.ts';
import type {Tone} from './theme.ts';

/** In seconds: the least time that a line stays up for, however quickly keys are pressed. */
const readingTime = {announcement: 15, news: 4};

export function postNews(
	{session, status}: Shell,
	text: string,
	tone: Tone = 'good',
	{seconds = readingTime.news, subject}: {seconds?: number; subject?: string} = {},
): void {
	status.post({text, tone, subject, until: session.clock.elapsed() + seconds * 1000});
}

/** Shows the host's notifications, on whatever screen the player is. */
export function followHost(shell: Shell): Cancel {
	const {session, status, navigation, printOnExit} = shell;
	// A server that stops takes the full screen down before it can be read.
	const stopWatchingGame = session.game.subscribe(() => {
		const game = session.game.get();
		if (game?.timing?.pause === 'stopping' && game.side !== undefined && keepsGames(session)) {
			printOnExit([describeLeavingLive(game)]);
		}
	});
	const stopListening = session.listen((notification) => {
		if (notification.type === 'seated') {
			status.dropBulletins(({tone}) => tone !== 'accent');
			navigation.showGame();
		} else if (notification.type === 'announcement') {
			postNews(shell, `From the admin: ${notification.text}`, 'accent', {seconds: readingTime.announcement});
		} else if (notification.type === 'news') {
			postNews(shell, notification.text, 'good', {subject: notification.subject});
		} else if (notification.type === 'calledOff' && notification.side === undefined) {
			postNews(shell, notification.reason, 'bad');
		} else if (notification.type === 'caughtUp') {
			status.say('Caught up with the shots fired in another window');
		}
	});
	return cancelAll([stopWatchingGame, stopListening]);
}
