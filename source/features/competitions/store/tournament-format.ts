import * as z from 'zod/mini';
import {identifier, label, rules, side, time, turnSeconds, whole} from '../../../common/schemas.ts';
import type {Format, Upgrade} from '../../../storage/files/format.ts';
import {defineFormat} from '../../../storage/files/format.ts';
import type {Tournament} from '../scoring/tournaments/tournament.ts';
import {
	entrantStates,
	isUndecided,
	pairedEntrants,
	resultReasons,
	tournamentFormats,
} from '../scoring/tournaments/tournament.ts';

/** In a file, `format` is the version, so a tournament's own is called `system`. */
type StoredTournament = Omit<Tournament, 'format'> & {readonly system: Tournament['format']};

/** Every pairing must name entrants, and every game that is still to be decided must have an id. */
function isSound({entrants, rounds}: StoredTournament): boolean {
	return rounds
		.flat()
		.every(
			(pairing) =>
				pairedEntrants(pairing).every((entrant) => entrant < entrants.length) &&
				(!isUndecided(pairing) || pairing.game !== undefined),
		);
}

/** Format 2 only adds a field. */
const fromFormat1: Upgrade = (tournament) => tournament;

export const tournamentFormat: Format<StoredTournament> = defineFormat(
	() =>
		z.strictObject({
			id: identifier(),
			name: label(),
			classId: z.optional(identifier()),
			system: z.enum(tournamentFormats),
			rules: rules(),
			pace: z.discriminatedUnion('type', [
				z.strictObject({type: z.literal('live'), turnSeconds: turnSeconds()}),
				z.strictObject({type: z.literal('days'), days: whole(1)}),
			]),
			createdAt: time(),
			plannedRounds: z.optional(whole(1)),
			entrants: z.array(z.strictObject({player: identifier(), state: z.enum(entrantStates)})),
			rounds: z.array(
				z.array(
					z.strictObject({
						first: z.optional(whole()),
						second: z.optional(whole()),
						game: z.optional(identifier()),
						hasBegun: z.optional(z.boolean()),
						result: z.optional(z.strictObject({winner: z.optional(side()), reason: z.enum(resultReasons)})),
					}),
				),
			),
			duelsToEnd: z.optional(z.array(z.strictObject({game: identifier(), winner: z.optional(side())}))),
			ending: z.optional(z.strictObject({time: time(), reason: z.optional(label())})),
		}),
	{isSound, upgrades: [fromFormat1]},
);
