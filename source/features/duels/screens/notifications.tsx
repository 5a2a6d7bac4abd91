// What the lobby shows on every screen: missed results, offers, and news of duels.

import type {ReactElement} from 'react';
import {type Cancel, cancelAll} from '../../../common/clock.ts';
import {otherSide} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import type {Notification} from '../../../protocol/views.ts';
import type {TerminalControl} from '../../../terminal/control.ts';
import {PieceRows} from '../../../ui/components/pieces.tsx';
import {wrapped} from '../../../ui/components/rows.ts';
import {usePage} from '../../../ui/components/screen.tsx';
import type {Shell} from '../../../ui/context.ts';
import {postNews} from '../../../ui/notifications.ts';
import {describeMissedResult} from '../inbox.ts';
import {lobbyOf} from '../lobby-store.ts';
import {describeEntry} from '../text.ts';
import {OfferLine} from './offer-line.tsx';

const resultsAtOnce = 2;
/** In milliseconds. A key that comes sooner than this after a result was typed before the player could read it. */
const readingTime = 1500;

function MissedResults({games}: {games: readonly GameView[]}): ReactElement {
	const {columns} = usePage();
	return <PieceRows rows={games.flatMap((game) => wrapped(describeMissedResult(game), columns, 'accent'))} />;
}

/** Shows the results of missed live duels until a key is pressed. That of a correspondence duel waits under Resume. */
function followResults({session, status, keyboard}: Shell, terminal: TerminalControl): Cancel {
	const {inbox} = lobbyOf(session);
	let shown: GameView[] = [];
	let shownAt = 0;
	function show(): void {
		shown = inbox.waiting
			.get()
			.filter(({policy}) => policy.match)
			.slice(0, resultsAtOnce);
		shownAt = session.clock.elapsed();
		status.pin('results', shown.length > 0 ? <MissedResults games={shown} /> : undefined);
	}

	function dismiss(): void {
		if (session.clock.elapsed() - shownAt >= readingTime) {
			inbox.take(shown);
		}

		void inbox.markSeen();
	}

	show();
	return cancelAll([
		inbox.waiting.subscribe(show),
		keyboard.pressedAt.subscribe(dismiss),
		terminal.onInterrupt(dismiss),
	]);
}

function followOffers({session, status}: Shell, terminal: TerminalControl): Cancel {
	const store = lobbyOf(session);
	let rungFor: number | undefined;
	function show(): void {
		const offer = store.offer.get();
		status.pin('offer', offer || store.wait.get() ? <OfferLine offer={offer} /> : undefined);
		if (offer && !offer.hasAgreed && offer.id !== rungFor && session.player.get().settings.bell) {
			rungFor = offer.id;
			terminal.ringBell();
		}
	}

	show();
	return cancelAll([store.offer.subscribe(show), store.wait.subscribe(show)]);
}

/** A correspondence duel's result is not given away here, since the menu leads to its race. */
function describeNews(news: Notification, openGame: string | undefined): string | undefined {
	if (news.type === 'duelWaits' && news.entry.id !== openGame) {
		return `${describeEntry(news.entry)}: see Resume in the menu.`;
	}

	if (news.type === 'duelEnded' && news.game.policy.correspondence && news.game.id !== openGame) {
		const {names, side = 0} = news.game;
		return `Your duel with ${names[otherSide(side)]} has ended: see Resume in the menu.`;
	}

	return undefined;
}

export function followLobby(shell: Shell, terminal: TerminalControl): Cancel {
	const {session, status} = shell;
	lobbyOf(session)
		.inbox.fetch()
		.catch((error: unknown) => terminal.fail(error));
	const stopListening = session.listen((notification) => {
		const news = describeNews(notification, session.game.get()?.id);
		if (news) {
			postNews(shell, news);
		} else if (notification.type === 'chatTakenBack') {
			status.dropBulletins(({text}) => notification.names.some((name) => text.startsWith(`• ${name}: `)));
		}
	});
	return cancelAll([followResults(shell, terminal), followOffers(shell, terminal), stopListening]);
}
