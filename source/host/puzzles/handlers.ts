import type {puzzleCommands} from '../../protocol/puzzles/commands.ts';
import type {Handlers} from '../context.ts';

export const puzzleHandlers: Handlers<typeof puzzleCommands> = {};
