import {policyOf} from '../../engine/game/kinds.ts';
import {isCommitted, playersOf} from '../../engine/game/record.ts';
import {CompetitionStore} from '../../storage/competitions/competition-store.ts';
import {EventStore} from '../../storage/competitions/event-store.ts';
import {addEntrant, eventTables} from '../../storage/derived/event-tables.ts';
import {readServerSetup} from '../../storage/server/server-setup.ts';
import type {StorePart} from '../../storage/store-part.ts';
import {isEntrant, TournamentStore} from '../../storage/tournaments/tournament-store.ts';

declare module '../../storage/storage.ts' {
	interface ServerStores {
		competitions: CompetitionStore;
		events: EventStore;
		tournaments: TournamentStore;
	}
}

export default {
	stores: {competitions: CompetitionStore, events: EventStore, tournaments: TournamentStore},
	derived: [eventTables],
	/** The first shot of an event's game enters its player in the standings. */
	beforeSave(folder, record, savedMoves): void {
		const {event} = policyOf(record.kind);
		if (event && savedMoves <= 1 && isCommitted(record)) {
			for (const player of playersOf(record)) {
				addEntrant(folder, event.id, player);
			}
		}
	},
	isTakingPart({documents}, account): boolean {
		const members = (readServerSetup(documents).pins ?? []).flatMap((pin) => pin.members);
		return members.some(({player}) => player === account) || isEntrant(documents, account);
	},
} satisfies StorePart;
