import {serveRequest} from '../arguments/serve.ts';
import {type LocalCommand, localCommand} from '../command.ts';
import type {Machine} from '../startup/machine.ts';

export function serveCommand(machine: Machine): LocalCommand {
	return localCommand({
		name: 'serve',
		description: 'host the game over SSH, and for browsers',
		fields: {request: serveRequest},
		async run({options, stdio}, {request}): Promise<number> {
			const {runServe} = await import('../server/serve.ts');
			return runServe({...options, ...request}, stdio, machine);
		},
	});
}
