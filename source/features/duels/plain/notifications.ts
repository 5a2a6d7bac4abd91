// What other people on a server do and say, as lines. Each begins with words of the game's own, so none can be forged.

import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type {GameStore} from '../../../client/game-store.ts';
import type {Watchable} from '../../../common/observable.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import {type LineIo, printName} from '../../../plain/io/line-io.ts';
import type {Notification} from '../../../protocol/views.ts';
import {lobbyOf} from '../lobby-store.ts';
import {describeInvitation, describeOffer, describeTerms} from '../text.ts';
import {answerSeconds} from '../timing.ts';
import type {OfferView, Person, PresenceView, WaitView} from '../views.ts';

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

function printNotification(notification: Notification, columns: number | undefined): string[] {
	if (notification.type === 'chat' && !notification.line.isOwn) {
		const start = `Chat ${printName(notification.line.name)}: `;
		// We wrap it ourselves. If the terminal did, a player could choose how the next row begins, and so forge a line.
		const room = columns ? Math.max(narrowestChat, columns - stringWidth(start)) : 0;
		const text = room ? wrapAnsi(notification.line.text, room, {hard: true}) : notification.line.text;
		return text.split('\n').map((part) => start + part);
	}

	return notification.type === 'calledOff' ? [`Called off: ${notification.reason}.`] : [];
}

function printOffer(offer: OfferView | null): string[] {
	if (!offer) {
		return [];
	}

	if (offer.hasAgreed) {
		return [`${describeOffer(offer)}.`];
	}

	const asking = describeOffer({...offer, opponent: printName(offer.opponent)});
	return [
		`Offer: ${asking}: ${describeTerms(offer, titleOf)}. Type accept or decline within ${answerSeconds} seconds.`,
	];
}

function printWait(session: GameStore, wait: WaitView | null): string[] {
	const invitation = wait?.code
		? [`Code: ${wait.code}`, `A friend joins with: ${describeInvitation(session, wait)}`]
		: [];
	return wait ? [...invitation, 'Waiting for an opponent. Meanwhile, type play, lobby or cancel.'] : [];
}

/** Prints a view's lines whenever they change. One that is gone again at once is passed over. */
function follow<View>(lines: LineIo, source: Watchable<View>, print: (view: View) => string[]): void {
	let shown = '';
	const show = (): void => {
		const now = print(source.get());
		lines.print(...(now.join() === shown ? [] : now));
		shown = now.join();
	};

	show();
	source.subscribe(() => queueMicrotask(show));
}

/** Prints chat, offers and waits as they come, for the rest of the session. */
export function followLobby(lines: LineIo, session: GameStore): void {
	const {wait, offer, presence} = lobbyOf(session);
	session.listen((notification) => lines.print(...printNotification(notification, lines.columns())));
	follow(lines, wait, (view) => printWait(session, view));
	follow(lines, offer, printOffer);
	follow(lines, presence, (view) => {
		const waiting = view?.online.filter(({activity}) => activity === 'waiting') ?? [];
		return waiting.length > 0 && !wait.get() ? [`In the queue: ${waiting.map(printPerson).join(', ')}`] : [];
	});
}
