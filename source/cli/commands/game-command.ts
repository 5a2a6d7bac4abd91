import type {StartCommand} from '../../client/actions.ts';
import {combine, type Field, type Fields, type ValuesOf} from '../arguments/fields.ts';
import type {PlayerCommand} from '../command.ts';
import {runGame} from './game.ts';

type GameDefinition<Of extends Fields> = Pick<
	PlayerCommand<Of>,
	'name' | 'description' | 'where' | 'fields'
> & {
	/** Throws a `UsageError` for values that do not go together. */
	opens(values: ValuesOf<Of>): StartCommand;
};

/** Defines a command that only opens a game, and so can also be typed in the plain lobby. */
export function gameCommand<Of extends Fields>({
	fields,
	opens,
	...listing
}: GameDefinition<Of>): PlayerCommand<{start: Field<StartCommand>}> {
	return {
		...listing,
		fields: {start: combine(fields, opens)},
		showsScreen: (): boolean => true,
		opens: ({start}): StartCommand => start,
		run: (context, {start}): Promise<number> => runGame(context, start),
	};
}
