// What other people on a server do and say, as lines. Each begins with words of the game's own, so none can be forged.

import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type {GameStore} from '../../client/game-store.ts';
import {
	describeInvitation,
	describeOffer,
	describeTerms,
	peopleAt,
	scoreAt,
} from '../../client/text/lobby.ts';
import type {Cancel} from '../../common/clock.ts';
import type {Watchable} from '../../common/observable.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {answerSeconds} from '../../protocol/lobby/timing.ts';
import type {OfferView, Person, PresenceView, WaitView} from '../../protocol/lobby/views.ts';
import type {Notification} from '../../protocol/views.ts';
import {type LineIo, printName} from '../io/line-io.ts';
import {printEntry} from './inbox.ts';

const narrowestChat = 10;

function printPerson({name, rating}: Person): string {
	return rating === undefined ? printName(name) : `${printName(name)} (${rating})`;
}

export function printPresence({online, games}: PresenceView): string[] {
	return [
		...online.map(
			(person) =>
				`Online: ${printPerson(person)}${person.activity === 'online' ? '' : `, ${person.activity}`}`,
		),
		...games.map(({id, names}) => `Duel ${id}: ${names.map(printName).join(' v ')}`),
	];
}

export function printHeadToHead(view: GameView): string[] {
	const people = peopleAt(view);
	const score = scoreAt(view);
	const ratings = people.map(({name, rating}) => `${name} ${rating ?? 'unrated'}`);
	return [
		...(people.some(({rating}) => rating !== undefined) ? [`Ratings: ${ratings.join(', ')}`] : []),
		...(score ? [`Score against ${people[1]?.name}: won ${score.won}, lost ${score.lost}`] : []),
	];
}

function printNotification(
	notification: Notification,
	columns: number | undefined,
	session: GameStore,
): string[] {
	if (notification.type === 'duelWaits') {
		return notification.entry.id === session.game.get()?.id ? [] : [printEntry(notification.entry, session)];
	}

	if (notification.type === 'chat' && !notification.line.isOwn) {
		const start = `Chat ${printName(notification.line.name)}: `;
		// We wrap it ourselves. If the terminal did, a player could choose how the next row begins, and so forge a line.
		const room = columns ? Math.max(narrowestChat, columns - stringWidth(start)) : 0;
		const text = room ? wrapAnsi(notification.line.text, room, {hard: true}) : notification.line.text;
		return text.split('\n').map((part) => start + part);
	}

	if (notification.type === 'news') {
		return [notification.text];
	}

	if (notification.type === 'announcement') {
		return [`Notice: ${notification.text}`];
	}

	return notification.type === 'calledOff' ? [`Called off: ${notification.reason}.`] : [];
}

function printOffer(offer: OfferView | null): string[] {
	if (!offer || offer.hasAgreed) {
		return offer ? [`${describeOffer(offer)}.`] : [];
	}

	const asking = describeOffer({...offer, opponent: printName(offer.opponent)});
	return [
		`Offer: ${asking}: ${describeTerms(offer)}. Type accept or decline within ${answerSeconds} seconds.`,
	];
}

function printWait(session: GameStore, wait: WaitView | null): string[] {
	const invitation = wait?.code
		? [`Code: ${wait.code}`, `A friend joins with: ${describeInvitation(session, wait)}`]
		: [];
	return wait ? [...invitation, 'Waiting for an opponent. Meanwhile, type play, lobby or cancel.'] : [];
}

/** Prints a view's lines whenever they change. One that is gone again at once is passed over. */
function follow<View>(lines: LineIo, source: Watchable<View>, print: (view: View) => string[]): Cancel {
	let shown = '';
	const show = (): void => {
		const now = print(source.get());
		lines.print(...(now.join() === shown ? [] : now));
		shown = now.join();
	};

	show();
	return source.subscribe(() => queueMicrotask(show));
}

/** Prints notices, chat, offers and waits as they come, whatever the player is doing. */
export async function withLobbyNotifications<Result>(
	lines: LineIo,
	session: GameStore,
	run: () => Promise<Result>,
	{hasOffers = true} = {},
): Promise<Result> {
	const stops = [
		session.listen(
			(notification) =>
				(hasOffers || notification.type !== 'calledOff') &&
				lines.print(...printNotification(notification, lines.columns(), session)),
		),
		follow(lines, session.wait, (wait) => printWait(session, wait)),
		follow(lines, session.offer, (offer) => (hasOffers ? printOffer(offer) : [])),
		follow(lines, session.presence, (presence) => {
			const waiting = presence?.online.filter(({activity}) => activity === 'waiting') ?? [];
			return waiting.length > 0 && !session.wait.get()
				? [`In the queue: ${waiting.map(printPerson).join(', ')}`]
				: [];
		}),
	];
	try {
		return await run();
	} finally {
		for (const stop of stops) {
			stop();
		}
	}
}
