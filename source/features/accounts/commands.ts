import {argument} from '../../cli/arguments/fields.ts';
import {asJson} from '../../cli/arguments/options.ts';
import {anyText} from '../../cli/arguments/value-types.ts';
import {type CommandsPart, command} from '../../cli/command.ts';
import {fail, printJson, printLines} from '../../cli/io/output.ts';
import {describeGuest} from '../../client/text/player.ts';

const whoami = command({
	name: 'whoami',
	description: 'print your name here, and the key that you came with',
	where: 'server',
	fields: {json: asJson},
	async run({session, stdio, remote}, {json}): Promise<number> {
		const {kind, name} = session.player.get();
		const key = kind === 'guest' ? undefined : remote?.credential;
		if (json) {
			printJson(stdio, {name, key: key ?? null});
		} else {
			printLines(stdio, [
				name,
				describeGuest(session, true) ?? (key === 'pass' ? 'Signed in with a pass' : `Key: ${key}`),
			]);
		}

		return 0;
	},
});

const chooseName = command({
	name: 'name',
	description: 'choose your name; a guest becomes a player, and gets a pass',
	where: 'server',
	fields: {name: argument('<name>', 'as everybody will see it', anyText)},
	async run({session, stdio}, {name}): Promise<number> {
		const isGuest = session.player.get().kind === 'guest';
		const refusal = isGuest
			? await session.signIn?.chooseName(name)
			: await session.send({type: 'rename', name});
		if (refusal) {
			return fail(stdio, refusal);
		}

		// A guest is told by the gate, with their pass.
		printLines(stdio, isGuest ? [] : [`You are ${session.player.get().name}.`]);
		return 0;
	},
});

const commands: CommandsPart = [whoami, chooseName];
export default commands;
