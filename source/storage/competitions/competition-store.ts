import type {Documents} from '../files/documents.ts';
import {
	changeServerSetup,
	type Deleted,
	type Pin,
	type PinMember,
	type ServerSetup,
} from '../server/server-setup.ts';
import type {DataFolder} from '../store-part.ts';

/** What events and tournaments have in common: a PIN, and being deleted. */
export class CompetitionStore {
	readonly #documents: Documents;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
	}

	/** Adds a PIN, or changes the one for the same event or tournament. */
	keepPin(pin: Pin): void {
		changeServerSetup(this.#documents, (setup) => ({
			...setup,
			pins: [...(setup.pins ?? []).filter(({id}) => id !== pin.id), pin],
		}));
	}

	/** Does nothing if there is no PIN for that event or tournament. Somebody who was removed stays removed. */
	changePinMember(id: string, member: PinMember): void {
		const changed = ({members}: Pin): readonly PinMember[] =>
			members.some(({player}) => player === member.player)
				? members.map((old) => (old.player === member.player ? {...old, ...member} : old))
				: [...members, member];
		changeServerSetup(this.#documents, (setup) => ({
			...setup,
			pins: setup.pins?.map((pin) => (pin.id === id ? {...pin, members: changed(pin)} : pin)),
		}));
	}

	deleteCompetition(competition: Deleted): ServerSetup {
		return changeServerSetup(this.#documents, (setup) => ({
			...setup,
			deleted: [competition, ...(setup.deleted ?? []).filter(({id}) => id !== competition.id)],
		}));
	}

	/** An event takes the name here, and a tournament in its own file. */
	restoreCompetition({id, name}: Deleted): ServerSetup {
		return changeServerSetup(this.#documents, (setup) => ({
			...setup,
			events: setup.events.map((event) => (event.id === id ? {...event, name} : event)),
			deleted: setup.deleted?.filter((other) => other.id !== id),
		}));
	}
}
