import {asJson} from '../../cli/arguments/options.ts';
import {type CommandsPart, command} from '../../cli/command.ts';
import {printJson, printLines} from '../../cli/io/output.ts';
import {describeGuest} from '../../client/text/player.ts';

const whoami = command({
	name: 'whoami',
	description: 'print your name here, and the key that you came with',
	where: 'server',
	fields: {json: asJson},
	async run({session, stdio, remote}, {json}): Promise<number> {
		const {kind, name} = session.player.get();
		const key = kind === 'guest' || remote?.credential === 'pass' ? undefined : remote?.credential;
		if (json) {
			printJson(stdio, {name, key: key ?? null});
		} else {
			printLines(stdio, [name, describeGuest(session) ?? (key ? `Key: ${key}` : 'Signed in with a pass')]);
		}

		return 0;
	},
});

const commands: CommandsPart = [whoami];
export default commands;
