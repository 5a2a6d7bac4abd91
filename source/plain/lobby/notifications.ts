// What other people on a server do and say, as lines. Each begins with words of the game's own, so none can be forged.
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type {Cancel} from '../../common/clock.ts';
import {
	type CompanyView,
	describeInvitation,
	describeOffer,
	describeTerms,
	type OfferView,
	type Person,
	peopleAt,
	scoreAt,
} from '../../protocol/lobby/views.ts';
import {answerSeconds} from '../../protocol/lobby/timing.ts';
import type {Watchable} from '../../common/observable.ts';
import type {Session} from '../../client/session.ts';
import type {GameView, HostEvent, WaitView} from '../../protocol/views.ts';
import {type Lines, printName} from '../io/line-io.ts';

const narrowestChat = 10;

function printPerson({name, rating}: Person): string {
	return rating === undefined ? printName(name) : `${printName(name)} (${rating})`;
}

export function printCompany({online, games}: CompanyView): string[] {
	return [
		...online.map(
			(person) =>
				`Online: ${printPerson(person)}${person.activity === 'online' ? '' : `, ${person.activity}`}`,
		),
		...games.map(({id, names}) => `Duel ${id}: ${names.map(printName).join(' v ')}`),
	];
}

export function printStanding(view: GameView): string[] {
	const people = peopleAt(view);
	const score = scoreAt(view);
	const ratings = people.map(({name, rating}) => `${name} ${rating ?? 'unrated'}`);
	return [
		...(people.some(({rating}) => rating !== undefined) ? [`Ratings: ${ratings.join(', ')}`] : []),
		...(score ? [`Score against ${people[1]?.name}: won ${score.won}, lost ${score.lost}`] : []),
	];
}

function printEvent(event: HostEvent, columns: number | undefined): string[] {
	if (event.type === 'chat' && !event.line.isOwn) {
		const start = `Chat ${printName(event.line.name)}: `;
		// Were the terminal left to wrap it, its writer could choose what the next row begins with.
		const room = columns ? Math.max(narrowestChat, columns - stringWidth(start)) : 0;
		const text = room ? wrapAnsi(event.line.text, room, {hard: true}) : event.line.text;
		return text.split('\n').map((part) => start + part);
	}

	if (event.type === 'announcement') {
		return [`Notice: ${event.text}`];
	}

	return event.type === 'calledOff' ? [`Called off: ${event.reason}.`] : [];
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

function printWait(wait: WaitView | null): string[] {
	const invitation = wait?.code
		? [`Code: ${wait.code}`, `A friend joins with: ${describeInvitation(wait)}`]
		: [];
	return wait ? [...invitation, 'Waiting for an opponent. Meanwhile, type play, lobby or cancel.'] : [];
}

/** Prints a view's lines whenever they change. One that is gone again at once is passed over. */
function follow<View>(lines: Lines, source: Watchable<View>, print: (view: View) => string[]): Cancel {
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
export async function withTidings<Result>(
	lines: Lines,
	session: Session,
	run: () => Promise<Result>,
	{hasOffers = true} = {},
): Promise<Result> {
	const stops = [
		session.listen(
			(event) =>
				(hasOffers || event.type !== 'calledOff') && lines.print(...printEvent(event, lines.columns())),
		),
		follow(lines, session.wait, printWait),
		follow(lines, session.offer, (offer) => (hasOffers ? printOffer(offer) : [])),
		follow(lines, session.company, (company) => {
			const waiting = company?.online.filter(({activity}) => activity === 'waiting') ?? [];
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
