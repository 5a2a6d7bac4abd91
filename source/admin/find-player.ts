import {isSameName} from '../common/player-names.ts';
import {isGuestHandle} from '../engine/accounts/guests.ts';
import type {Refusal} from '../engine/refusal.ts';
import {isRefusal, listChoices, quote, refuse} from '../engine/refusal.ts';
import type {Host} from '../host/host.ts';
import type {AdminContext} from './context.ts';

export type Named = {readonly id: string; readonly name: string};

/** A guest's `id` is their handle. */
export type Somebody = Named & {readonly isGuest?: boolean};

const withoutGuestMark = ({isGuest, name}: Somebody): string =>
	isGuest ? name.replace(/ \(guest\)$/, '') : name;

const describe = ({id, name, isGuest}: Somebody): string => (isGuest ? `"${name}"` : `${name} (id ${id})`);

/** The one person whom the admin can mean by a name or an id. Nothing if there is none. */
export function findAmong<Person extends Somebody>(
	people: readonly Person[],
	typed: string,
): Person | Refusal | undefined {
	const wanted = typed.normalize('NFC').trim();
	const alike = people.filter(
		(person) => isSameName(person.name, wanted) || isSameName(withoutGuestMark(person), wanted),
	);
	const exact = alike.filter((person) => person.name === wanted || withoutGuestMark(person) === wanted);
	// A guest's name without its mark is a likely slip, so it settles nothing.
	const [found, another] = exact.length === 1 && exact[0]?.name === wanted ? exact : alike;
	return (
		people.find(({id}) => id === typed) ??
		(another
			? refuse(`${quote(typed)} could be ${listChoices(alike.map(describe))}; give the whole name or the id`)
			: found)
	);
}

export function onlinePeople({players}: Host): Somebody[] {
	return [...players.values()].map(({handle, view, isGuest}) => ({id: handle, name: view.name, isGuest}));
}

/** A player or a guest who is on: by name, or by the id that the exports give, for a name that is hard to type. */
export async function findPerson({host, storage}: AdminContext, typed: string): Promise<Somebody | Refusal> {
	const candidates = await storage.names.candidates(typed);
	const players = candidates.map(({id, name}) => ({id, name}));
	const shortened = candidates.find(({fullName}) => isSameName(fullName, typed));
	const found =
		findAmong([...players, ...onlinePeople(host).filter(({isGuest}) => isGuest)], typed) ??
		players.find(({id}) => id === shortened?.id);
	if (found) {
		return found;
	}

	if (isGuestHandle(typed)) {
		return {id: typed, name: `The guest ${typed}`, isGuest: true};
	}

	const namesakes = await storage.names.namesakes(typed);
	const near = players.filter(({id}) => namesakes.includes(id)).map(describe);
	const advice = near.length > 0 ? `did you mean ${listChoices(near)}?` : '"admin export players" lists them';
	return refuse(`No player is called ${quote(typed)}; ${advice}`);
}

export async function findPlayer(context: AdminContext, typed: string): Promise<Named | Refusal> {
	const person = await findPerson(context, typed);
	return !isRefusal(person) && person.isGuest
		? refuse(`${person.name} is a guest, who can only be kicked, muted or banned`)
		: person;
}
