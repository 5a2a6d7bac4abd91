import {describeEntry} from '../client/text/correspondence.ts';
import {describeLeavingLive} from '../client/text/lobby.ts';
import {keepsGames} from '../client/text/player.ts';
import type {Cancel} from '../common/clock.ts';
import {otherSide} from '../engine/rules/rules.ts';
import type {GameView} from '../protocol/games/views.ts';
import type {Notification} from '../protocol/views.ts';
import type {TerminalControl} from '../terminal/control.ts';
import type {Shell} from './context.ts';

/** The least time that a line stays up for, however quickly keys are pressed. */
const seconds = {notice: 15, calledOff: 4};

/** A correspondence duel's result is not given away here, since the menu leads to its race. */
function describeInboxNews(
	news: Extract<Notification, {type: 'duelEnded' | 'duelWaits'}>,
	open: GameView | null,
): string | undefined {
	if ('entry' in news) {
		return news.entry.id === open?.id ? undefined : `${describeEntry(news.entry)}: see Resume in the menu.`;
	}

	const {id, policy, names, side = 0} = news.game;
	return policy.correspondence && id !== open?.id
		? `Your duel with ${names[otherSide(side)]} has ended: see Resume in the menu.`
		: undefined;
}

/** Shows the host's notifications, on whatever screen the player is. */
export function followHost(
	{session, status, navigation, printOnExit}: Shell,
	terminal: TerminalControl,
): Cancel {
	const after = (time: number): number => session.clock.elapsed() + time * 1000;
	const postNews = (text: string | undefined): void => {
		if (text) {
			status.post({text, tone: 'good', until: after(seconds.calledOff)});
		}
	};

	let rungFor: number | undefined;
	const stopRinging = session.offer.subscribe(() => {
		const offer = session.offer.get();
		if (offer && !offer.hasAgreed && offer.id !== rungFor && session.player.get().settings.bell) {
			rungFor = offer.id;
			terminal.ringBell();
		}
	});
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
			status.post({
				text: `From the admin: ${notification.text}`,
				tone: 'accent',
				until: after(seconds.notice),
			});
		} else if (notification.type === 'duelEnded' || notification.type === 'duelWaits') {
			postNews(describeInboxNews(notification, session.game.get()));
		} else if (notification.type === 'news') {
			postNews(notification.text);
		} else if (notification.type === 'chatTakenBack') {
			status.dropBulletins(({text}) => notification.names.some((name) => text.startsWith(`• ${name}: `)));
		} else if (notification.type === 'calledOff') {
			status.post({text: notification.reason, tone: 'bad', until: after(seconds.calledOff)});
		} else if (notification.type === 'caughtUp') {
			status.say('Caught up with the shots fired in another window');
		}
	});
	return (): void => {
		stopRinging();
		stopWatchingGame();
		stopListening();
	};
}
