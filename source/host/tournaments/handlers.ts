import type {tournamentCommands} from '../../protocol/tournaments/commands.ts';
import type {Handlers} from '../context.ts';

export const tournamentHandlers: Handlers<typeof tournamentCommands> = {};
