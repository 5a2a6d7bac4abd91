import * as z from 'zod/mini';
import {identifier, time, whole} from '../../common/schemas.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import {isCommitted} from '../../engine/game/record.ts';
import type {Attempt, EventPlayer} from '../../scoring/events.ts';
import {attemptsAt, eventsIn} from '../../scoring/events.ts';
import {storedPlayers} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {readOpenOfPlayer} from '../games/game-files.ts';
import {readServerSetup} from '../server/server-setup.ts';
import type {DerivedFile, PlayerGames} from './derived-file.ts';
import {indexPlayers} from './game-indexes.ts';
import type {LongWork} from './long-work.ts';
import {NeedsRebuild} from './long-work.ts';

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

/** Changes a player's row of an event, where none takes them out. A missing table is left to its rebuild. */
export function changeAttempts(
	documents: Documents,
	event: string,
	player: string,
	change: (attempts: readonly Attempt[] | undefined) => readonly Attempt[] | undefined,
): void {
	const before = documents.read(entrantsFile(event), entrantsFormat)?.entrants;
	const old = before?.find((entrant) => entrant.player === player);
	const attempts = change(old?.attempts);
	if (before && JSON.stringify(attempts) !== JSON.stringify(old?.attempts)) {
		const entrants = [
			...before.filter((entrant) => entrant !== old),
			...(attempts ? [{player, attempts}] : []),
		];
		documents.write(entrantsFile(event), entrantsFormat, {entrants});
	}
}

/** A player's attempts, or nothing if they have not begun a game of the event. */
function attemptsOf(
	documents: Documents,
	event: string,
	{player, gameIndex}: PlayerGames,
): Attempt[] | undefined {
	const attempts = attemptsAt(gameIndex, event);
	const isUnderWay = (): boolean =>
		readOpenOfPlayer(documents, player).some(
			(record) => policyOf(record.kind).event?.id === event && isCommitted(record),
		);
	return attempts.length > 0 || isUnderWay() ? attempts : undefined;
}

function* rebuildEntrants(documents: Documents, event: string): LongWork {
	const entrants: EventPlayer[] = [];
	for (const player of storedPlayers(documents)) {
		for (const games of yield* indexPlayers(documents, [player])) {
			const attempts = attemptsOf(documents, event, games);
			entrants.push(...(attempts ? [{player, attempts}] : []));
		}
	}

	documents.restore(entrantsFile(event), entrantsFormat, (there) => there ?? {entrants});
}

export function loadEntrants(documents: Documents, event: string): readonly EventPlayer[] {
	const table = documents.readToChange(entrantsFile(event), entrantsFormat);
	if (!table) {
		throw new NeedsRebuild(entrantsFile(event), () => rebuildEntrants(documents, event));
	}

	return table.entrants;
}

export const eventTables: DerivedFile = {
	followIndex(documents, player, gameIndex, {isWhole}): void {
		for (const event of isWhole ? eventsIn(gameIndex) : []) {
			changeAttempts(documents, event, player, () => attemptsAt(gameIndex, event));
		}
	},
	*rebuild(documents, players): LongWork {
		for (const {id} of readServerSetup(documents).events) {
			for (const games of players) {
				changeAttempts(documents, id, games.player, () => attemptsOf(documents, id, games));
				yield;
			}
		}
	},
};
