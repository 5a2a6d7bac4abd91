import type {Refusal} from '../../engine/refusal.ts';
import {quote, refuse} from '../../engine/refusal.ts';
import type {tournamentCommands} from '../../protocol/tournaments/commands.ts';
import type {Context, Handlers} from '../context.ts';

const unknown = (_context: Context, {name}: {readonly name: string}): Refusal =>
	refuse(`There is no tournament ${quote(name)}`);

export const tournamentHandlers: Handlers<typeof tournamentCommands> = {
	joinTournament: unknown,
	leaveTournament: unknown,
	tournament: unknown,
};
