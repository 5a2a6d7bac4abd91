import type {GameStore} from '../../../client/game-store.ts';
import {describeTimeTo} from '../../../client/text/correspondence.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import {printName} from '../../../plain/io/line-io.ts';
import {mostListed} from '../../../protocol/overview.ts';
import type {OpenedOrSent} from '../actions.ts';
import {describeSent, describeState} from '../text.ts';
import type {CorrespondenceEntry, Need} from '../views.ts';

const nextSteps: Readonly<Record<Need, (id: string) => string>> = {
	answer: (id) => `accept ${id}, or decline ${id}`,
	fleet: (id) => `resume ${id}`,
	shots: (id) => `resume ${id}`,
};

/** One correspondence duel, with what to type next. */
export function printEntry(entry: CorrespondenceEntry, {clock}: GameStore): string {
	const {id, opponent = 'anybody', rules, arrangedFor, needs, result, dueBy} = entry;
	const duel = `Duel ${id} v ${printName(opponent)} (${arrangedFor ?? titleOf(rules)})`;
	const state = result ?? `${describeState(entry)}, ${describeTimeTo(dueBy, clock.now())}`;
	return `${duel}: ${state}.${needs ? ` Type ${nextSteps[needs](id)}.` : ''}`;
}

/** The player's correspondence duels, or why they cannot be had. A result that is listed counts as seen. */
export async function listInbox(
	session: GameStore,
	print: (lines: string[]) => void,
): Promise<Refusal | undefined> {
	const entries = await session.send({type: 'correspondence'});
	if (isRefusal(entries)) {
		return entries;
	}

	print(
		entries.length > 0
			? entries.map((entry) => printEntry(entry, session))
			: ['You have no duels in your own time. Begin one with: challenge NAME --days 3'],
	);
	const games = entries.flatMap(({id, result, isSeen}) => (result && !isSeen ? id : [])).slice(0, mostListed);
	return games.length > 0 ? session.send({type: 'markRead', games}) : undefined;
}

/** What follows a command that opened something. */
export function printOpened(session: GameStore, {greeting, sent}: OpenedOrSent): string[] {
	return sent
		? [...describeSent(session, sent), `Hide your fleet, now or later, with: resume ${sent.id}`]
		: [greeting ?? []].flat();
}

export async function declineChallenge(session: GameStore, id: string): Promise<string | Refusal> {
	return (
		(await session.send({type: 'declineChallenge', game: id})) ?? `Challenge ${id.toLowerCase()} declined.`
	);
}
