import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {namesOf} from '../../../storage/accounts/names.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {phaseOf, type TimedEvent} from '../scoring/marks.ts';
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

	/** Adds a PIN, or changes the one for the same event or tournament, which keeps its members. */
	keepPin(pin: Pin): Club {
		return changeClub(this.#documents, (club) => {
			const {members} = club.pins?.find(({id}) => id === pin.id) ?? pin;
			return {...club, pins: [...(club.pins ?? []).filter(({id}) => id !== pin.id), {...pin, members}]};
		});
	}

	/** Does nothing if there is no PIN for that event or tournament. Fields that are not given stay as they are. */
	changePinMember(id: string, member: PinMember): Club {
		const changed = ({members}: Pin): readonly PinMember[] => {
			const old = members.find(({player}) => player === member.player);
			return [...members.filter((other) => other !== old), {...old, ...member}];
		};

		return changeClub(this.#documents, (club) => ({
			...club,
			pins: club.pins?.map((pin) => (pin.id === id ? {...pin, members: changed(pin)} : pin)),
		}));
	}

	/** A player's name, unless the admin gave it. */
	chosenName(player: string): string | undefined {
		const isGiven = directoryOf(this.#documents).fixedNameOf(player) !== undefined;
		return isGiven ? undefined : namesOf(this.#documents, [player])[0];
	}

	noteRunning(runningAt: number): void {
		changeClub(this.#documents, (club) => ({...club, runningAt}));
	}

	/** Gives each lesson that was under way the time since the server last ran, unless that is over `longest`. */
	giveBackDowntime(now: number, longest: number): Club {
		const stored = this.club();
		const {runningAt = now} = stored;
		const downtime = now - runningAt;
		const wasUnderWay = (event: TimedEvent): boolean =>
			event.isLesson === true && phaseOf(event, runningAt) === 'playing';
		const delayed = (event: TimedEvent): TimedEvent => ({
			...event,
			until: event.until + downtime,
			extensions: event.extensions?.map((own) => ({...own, until: own.until + downtime})),
		});
		if (downtime <= 0 || downtime > longest || !stored.events.some(wasUnderWay)) {
			return stored;
		}

		return changeClub(this.#documents, (club) => ({
			...club,
			runningAt: now,
			events: club.events.map((event) => (wasUnderWay(event) ? delayed(event) : event)),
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
