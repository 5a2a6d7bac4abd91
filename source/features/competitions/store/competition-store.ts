import type {Documents} from '../../../storage/files/documents.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {
	type Club,
	changeClub,
	clubFile,
	type Deleted,
	type Pin,
	type PinMember,
	readClub,
} from './club-file.ts';

/** What events and tournaments have in common: a PIN, and being deleted. */
export class CompetitionStore {
	readonly #documents: Documents;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
	}

	club(): Club {
		return readClub(this.#documents);
	}

	/** The paths of the files of events and PINs that were set aside as damaged. */
	damagedFiles(): string[] {
		return this.#documents
			.entries('')
			.filter((file) => file.startsWith(`${clubFile}.damaged-`))
			.map((file) => this.#documents.pathOf(file));
	}

	/** With the events as their deadlines read in that zone. */
	keepTimeZone(timeZone: string, events: Club['events']): Club {
		return changeClub(this.#documents, (club) => ({...club, timeZone, events}));
	}

	/** Adds a PIN, or changes the one for the same event or tournament. */
	keepPin(pin: Pin): void {
		changeClub(this.#documents, (club) => ({
			...club,
			pins: [...(club.pins ?? []).filter(({id}) => id !== pin.id), pin],
		}));
	}

	/** Does nothing if there is no PIN for that event or tournament. Somebody who was removed stays removed. */
	changePinMember(id: string, member: PinMember): void {
		const changed = ({members}: Pin): readonly PinMember[] =>
			members.some(({player}) => player === member.player)
				? members.map((old) => (old.player === member.player ? {...old, ...member} : old))
				: [...members, member];
		changeClub(this.#documents, (club) => ({
			...club,
			pins: club.pins?.map((pin) => (pin.id === id ? {...pin, members: changed(pin)} : pin)),
		}));
	}

	deleteCompetition(competition: Deleted): Club {
		return changeClub(this.#documents, (club) => ({
			...club,
			deleted: [competition, ...(club.deleted ?? []).filter(({id}) => id !== competition.id)],
		}));
	}

	/** An event takes the name here, and a tournament in its own file. */
	restoreCompetition({id, name}: Deleted): Club {
		return changeClub(this.#documents, (club) => ({
			...club,
			events: club.events.map((event) => (event.id === id ? {...event, name} : event)),
			deleted: club.deleted?.filter((other) => other.id !== id),
		}));
	}
}
