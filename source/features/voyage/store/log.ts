// An account's voyages. A sea's shots are in its game, and the log has what was settled in port.
import * as z from 'zod/mini';
import {identifier, label, time, whole} from '../../../common/schemas.ts';
import {shotsBy} from '../../../engine/game/game.ts';
import {unrankedReason} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import {mostUses} from '../../../engine/rules/setup.ts';
import {weaponNames} from '../../../engine/rules/weapons.ts';
import {defineFormat, type Format} from '../../../storage/files/format.ts';
import type {FinishedGames} from '../../../storage/games/finished-games.ts';
import {seaId} from '../ids.ts';
import {rewardNames} from '../rewards.ts';
import {seas} from '../seas.ts';
import {afterSea, endings, isInPort, type Progress, ranks} from '../voyage.ts';

const finishedKept = 5;

export type Voyage = Progress & {
	readonly id: string;
	readonly updatedAt: number;
	/** Every fleet and offer follows from it. Unless the player gave it, it never leaves the host. */
	readonly seed: string;
	readonly isSeeded: boolean;
	readonly unranked?: string;
};

export type Log = {
	/** The hardest rank at which a voyage came home, or 0. */
	readonly finishedRank: number;
	/** Latest first. */
	readonly voyages: readonly Voyage[];
};

export const emptyLog: Log = {finishedRank: 0, voyages: []};

function isSound({ending, legs, missiles}: Voyage): boolean {
	return ending !== undefined || (legs.length < seas.length && missiles > 0);
}

export const logFormat: Format<Log> = defineFormat(
	() =>
		z.strictObject({
			finishedRank: whole(0, ranks.length),
			voyages: z.array(
				z.strictObject({
					id: identifier(),
					updatedAt: time(),
					seed: z.string(),
					isSeeded: z.boolean(),
					unranked: z.optional(label()),
					rank: whole(1, ranks.length),
					missiles: whole(0, 999),
					weapons: z.partialRecord(z.enum(weaponNames), whole(0, mostUses)),
					legs: z
						.array(z.strictObject({fired: whole(1), left: whole(), reward: z.optional(z.enum(rewardNames))}))
						.check(z.maxLength(seas.length)),
					firedInVain: z.optional(whole()),
					ending: z.optional(z.enum(endings)),
				}),
			),
		}),
	{isSound: ({voyages}): boolean => voyages.every(isSound)},
);

export function logFile(account: string): string {
	return `players/${account}/voyages.json`;
}

function withSeaAhead(voyage: Voyage, games: FinishedGames): Voyage {
	const record =
		voyage.ending || isInPort(voyage) ? undefined : games.find(seaId(voyage.id, voyage.legs.length));
	if (!record) {
		return voyage;
	}

	const game = replay(record);
	const failure = game.ending?.reason === 'out-of-missiles' ? 'lost' : 'given-up';
	return afterSea(
		{...voyage, updatedAt: record.updatedAt, unranked: unrankedReason(record)},
		shotsBy(game, 0),
		game.ending?.reason === 'sunk' ? undefined : failure,
	);
}

/** Takes in the seas that have ended. This is done at every reading, so a sea's end needs no write of its own. */
export function upToDate(log: Log, games: FinishedGames): Log {
	const voyages = log.voyages
		.map((voyage) => withSeaAhead(voyage, games))
		.sort((a, b) => b.updatedAt - a.updatedAt);
	const over = voyages.filter(({ending}) => ending);
	return {
		finishedRank: Math.max(log.finishedRank, ...over.map(({ending, rank}) => (ending === 'home' ? rank : 0))),
		voyages: voyages.filter((voyage) => over.indexOf(voyage) < finishedKept),
	};
}
