import {isSameName} from '../../common/player-names.ts';
import type {Random} from '../../engine/random/random.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {quote, refuse} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import {isOpen} from '../../scoring/events.ts';
import type {Pin} from '../../storage/server/server-setup.ts';
import type {ServerStorage} from '../../storage/storage.ts';

/** What a PIN leads to, and what the projector shows. */
export type Competition = {
	readonly type: Pin['type'];
	readonly id: string;
	readonly name: string;
	/** Whether people can still come in. */
	readonly isOpen: boolean;
	/** Does whatever else it takes to enter somebody who has come by the PIN. */
	enter(player: string): Promise<Refusal | undefined>;
};

export async function competitionsOf({
	serverSetup,
	offers: {tournaments},
	resources,
}: Host): Promise<Competition[]> {
	const events = serverSetup.view.events.map(
		(event): Competition => ({
			type: 'event',
			id: event.id,
			name: event.name,
			isOpen: isOpen(event, resources.clock.now()),
			enter: async (): Promise<undefined> => undefined,
		}),
	);
	const others = ((await tournaments?.all()) ?? []).map(
		({tournament: {id, name}, view}): Competition => ({
			type: 'tournament',
			id,
			name,
			isOpen: view.takesEntries,
			enter: async (player): Promise<Refusal | undefined> => tournaments?.enter(name, player),
		}),
	);
	return [...events, ...others];
}

export async function findCompetition(host: Host, name: string): Promise<Competition | Refusal> {
	return (
		(await competitionsOf(host)).find((competition) => isSameName(competition.name, name.trim())) ??
		refuse(`There is no event or tournament called ${quote(name)}`)
	);
}

export async function readPins(storage: ServerStorage): Promise<readonly Pin[]> {
	return (await storage.admin.serverSetup()).pins ?? [];
}

/** The PINs that let people in now, each with what it leads to. */
export async function openPins(
	host: Host,
	storage: ServerStorage,
): Promise<{pin: Pin; competition: Competition}[]> {
	const open = new Map(
		(await competitionsOf(host)).flatMap((competition) =>
			competition.isOpen ? [[competition.id, competition]] : [],
		),
	);
	const pins = open.size > 0 ? await readPins(storage) : [];
	return pins.flatMap((pin) => {
		const competition = open.get(pin.id);
		return competition && !pin.isLocked ? [{pin, competition}] : [];
	});
}

export async function makePin(
	random: Random,
	storage: ServerStorage,
	{type, id}: Pick<Competition, 'type' | 'id'>,
): Promise<Pin> {
	const taken = (await readPins(storage)).map(({digits}) => digits);
	let digits: string;
	do {
		digits = String(100_000 + random(900_000));
	} while (taken.includes(digits));

	return {type, id, digits, isLocked: false, members: []};
}
