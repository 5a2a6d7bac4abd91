import {type GameKind, policyOf} from '../../../engine/game/kinds.ts';
import {isCommitted, playerIdAt, playersOf} from '../../../engine/game/record.ts';
import type {StorePart} from '../../../storage/store-part.ts';
import {eventFor} from '../scoring/marks.ts';
import {changeClub, readClub} from './club-file.ts';
import {CompetitionStore} from './competition-store.ts';
import {EventStore} from './event-store.ts';
import {addEntrant, eventTables} from './event-tables.ts';
import {SkillStore} from './skill-store.ts';
import {isEntrant, TournamentStore} from './tournament-store.ts';

declare module '../../../storage/storage.ts' {
	interface ServerStores {
		competitions: CompetitionStore;
		events: EventStore;
		skills: SkillStore;
		tournaments: TournamentStore;
	}
}

export default {
	stores: {
		competitions: CompetitionStore,
		events: EventStore,
		skills: SkillStore,
		tournaments: TournamentStore,
	},
	derived: [eventTables],
	currentKind({documents}, record): GameKind | undefined {
		const {kind} = record;
		if (kind.type !== 'event') {
			return undefined;
		}

		const event = readClub(documents).events.find(({id}) => id === kind.event.id);
		const dueBy = event ? eventFor(event, playerIdAt(record, 0)).until : kind.dueBy;
		return dueBy === kind.dueBy ? undefined : {...kind, dueBy};
	},
	/** The first shot of an event's game enters its player in the standings. */
	beforeSave(folder, record, savedMoves): void {
		const {event} = policyOf(record.kind);
		if (event && savedMoves <= 1 && isCommitted(record)) {
			for (const player of playersOf(record)) {
				addEntrant(folder, event.id, player);
			}
		}
	},
	/** A tournament keeps an erased player's place, since its pairings count by that. */
	erase({documents}, {accounts}): void {
		const isOther = ({player}: {readonly player: string}): boolean => !accounts.includes(player);
		if (readClub(documents).pins?.some(({members}) => !members.every(isOther))) {
			changeClub(documents, (club) => ({
				...club,
				pins: club.pins?.map((pin) => ({...pin, members: pin.members.filter(isOther)})),
			}));
		}
	},
	isTakingPart({documents}, account): boolean {
		const members = (readClub(documents).pins ?? []).flatMap((pin) => pin.members);
		return members.some(({player}) => player === account) || isEntrant(documents, account);
	},
} satisfies StorePart;
