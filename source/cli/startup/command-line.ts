import {parseLocal} from '../arguments/parse.ts';
import type {CommandDefinition, CommandGroup, LocalRequest} from '../command.ts';
import {loadCommands} from '../command-table.ts';
import {serveCommand} from '../commands/serve.ts';
import type {UsageReply} from '../io/output.ts';
import type {Machine} from './machine.ts';

const admin: CommandGroup = {
	name: 'admin',
	description: 'look after a server on this machine',
	globalFlags: ['--data-dir'],
	where: 'local',
};

/** The orders bring the server's code with them, so they are loaded only for a line that may hold one. */
export async function loadLocalCommands(machine: Machine, withOrders: boolean): Promise<CommandDefinition[]> {
	const orders = withOrders ? await (await import('../commands/admin.ts')).loadAdminCommands(machine) : [];
	return [...(await loadCommands(machine.features)), serveCommand(machine), admin, ...orders];
}

export async function readCommandLine(
	words: readonly string[],
	machine: Machine,
): Promise<LocalRequest | UsageReply> {
	return parseLocal(await loadLocalCommands(machine, words.includes(admin.name)), words);
}
