// Everything that a client can ask of the host. Commands and their answers are plain data.

import type {RequestOf, schemaFinder, ValuesOf} from '../common/definition.ts';
import type {Refusal} from '../engine/refusal.ts';
import {quote, refuse} from '../engine/refusal.ts';
import {accountCommands} from './accounts.ts';
import {analysisCommands} from './analysis.ts';
import {moveCommands, startCommands} from './games/commands.ts';
import {overviewCommands} from './overview.ts';
import type {Update} from './views.ts';

export const coreCommands = {
	...startCommands,
	...moveCommands,
	...analysisCommands,
	...overviewCommands,
	...accountCommands,
};

/** A feature adds its own commands to these. */
export interface Commands extends Readonly<typeof coreCommands> {}
export type CommandType = keyof Commands;
export type Command = RequestOf<Pick<Commands, CommandType>>;
export type Given<Type extends CommandType> = ValuesOf<ReturnType<Commands[Type]['fields']>>;
export type Answer<Type extends CommandType> = NonNullable<Commands[Type]['answer']>['value'] | Refusal;

/** One client's line to the host. */
export type HostLink = {
	send<Sent extends Command>(command: Sent): Promise<Answer<Sent['type']>>;
	close(): void;
};

/** Opens a line. The first update, with every view, has come by the time that it resolves. */
export type Connect = (onUpdate: (update: Update) => void) => Promise<HostLink>;

/** Checks what a client sent, and gives a copy with any rules in it parsed. No client is trusted. */
export function parseCommand(sent: unknown, schemaFor: ReturnType<typeof schemaFinder>): Command | Refusal {
	const schema = schemaFor(sent);
	if (!schema) {
		return refuse('That is not a command', 'bad-command');
	}

	const {data, error} = schema.safeParse(sent);
	const [issue] = error?.issues ?? [];
	if (issue?.code === 'custom') {
		return refuse(issue.message);
	}

	const field = issue?.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys] : issue?.path;
	return field
		? refuse(`The command ${(sent as Command).type} cannot take its ${quote(field.join('.'))}`, 'bad-command')
		: (data as Command);
}
