import * as z from 'zod/mini';
import {identifier, time, whole} from '../../../common/schemas.ts';
import {policyOf} from '../../../engine/game/kinds.ts';
import {isCommitted} from '../../../engine/game/record.ts';
import type {GameIndex} from '../../../scoring/game-index.ts';
import {storedPlayers} from '../../../storage/accounts/accounts-file.ts';
import {indexPlayers} from '../../../storage/derived/game-indexes.ts';
import type {LongWork} from '../../../storage/derived/long-work.ts';
import {NeedsRebuild} from '../../../storage/derived/long-work.ts';
import {fedByGameIndex} from '../../../storage/derived/player-rows.ts';
import {Table} from '../../../storage/derived/table.ts';
import {defineFormat, type Format} from '../../../storage/files/format.ts';
import {readOpenOfPlayer} from '../../../storage/games/game-files.ts';
import type {DataFolder, DerivedFile} from '../../../storage/store-part.ts';
import type {EventPlayer} from '../scoring/marks.ts';
import {attemptsAt, eventsIn} from '../scoring/marks.ts';
import {readClub} from './club-file.ts';

export const entrantsFormat: Format<{entrants: readonly EventPlayer[]}> = defineFormat(
	() => {
		const attempt = z.strictObject({
			time: time(),
			shots: z.optional(whole(1)),
			adjusted: z.optional(z.number()),
		});
		return z.strictObject({
			entrants: z.array(z.strictObject({player: identifier(), attempts: z.array(attempt)})),
		});
	},
	{isLarge: true},
);

export function entrantsFile(event: string): string {
	return `events/${event}.json`;
}

/** Nothing if the player has not begun a game of the event. */
function entrantOf(
	{documents}: DataFolder,
	event: string,
	player: string,
	gameIndex: GameIndex,
): EventPlayer | undefined {
	const attempts = attemptsAt(gameIndex, event);
	const isUnderWay = (): boolean =>
		readOpenOfPlayer(documents, player).some(
			(record) => policyOf(record.kind).event?.id === event && isCommitted(record),
		);
	return attempts.length > 0 || isUnderWay() ? {player, attempts} : undefined;
}

function* rebuildEntrants(folder: DataFolder, event: string): LongWork {
	const {documents} = folder;
	const entrants: EventPlayer[] = [];
	for (const player of folder.withProgress('Rebuilding the standings', storedPlayers(documents))) {
		const indexed = yield* indexPlayers(documents, [player]);
		entrants.push(...indexed.flatMap(({gameIndex}) => entrantOf(folder, event, player, gameIndex) ?? []));
	}

	documents.restore(entrantsFile(event), entrantsFormat, (there) => there ?? {entrants});
}

/** By the id of the event. */
const eventTable = new Table({
	format: entrantsFormat,
	empty: {entrants: []},
	fileOf: entrantsFile,
	rebuildOf: (folder, event): NeedsRebuild =>
		new NeedsRebuild(entrantsFile(event), () => rebuildEntrants(folder, event)),
});

export function loadEntrants(folder: DataFolder, event: string): readonly EventPlayer[] {
	return eventTable.load(folder, event).entrants;
}

/** A table that is missing or cannot be read is left to its rebuild, so that it never holds up a shot. */
function changeEntrants(
	folder: DataFolder,
	event: string,
	change: (entrants: readonly EventPlayer[]) => readonly EventPlayer[],
): void {
	if (folder.documents.read(entrantsFile(event), entrantsFormat)) {
		eventTable.change(folder, event, (table) => {
			const entrants = change(table.entrants);
			return entrants === table.entrants ? table : {entrants};
		});
	}
}

export function addEntrant(folder: DataFolder, event: string, player: string): void {
	changeEntrants(folder, event, (entrants) =>
		entrants.some((entrant) => entrant.player === player) ? entrants : [...entrants, {player, attempts: []}],
	);
}

export const eventTables: DerivedFile = fedByGameIndex<EventPlayer>({
	keysIn: (gameIndex, isWhole): string[] => (isWhole ? eventsIn(gameIndex) : []),
	keys: ({documents}): string[] => readClub(documents).events.map(({id}) => id),
	rowOf: entrantOf,
	changeRows: changeEntrants,
});
