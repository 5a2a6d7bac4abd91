import {expect} from 'vitest';
import {WebScreen} from '../../../scripts/harness/web.ts';
import {parseLocal} from '../../../source/cli/arguments/parse.ts';

/** Starts a lesson on a server in this process, and gives its PIN. */
export async function openLesson(server) {
	const report = await server.execute(parseLocal(['admin', 'lesson', 'monday', '--mode', 'classic-6']).order);
	return /PIN: (\d+)/.exec(JSON.stringify(report))[1];
}

/** Joins by a PIN, and gives the pass that the page is told to keep. */
export async function makePass(server, pin, name) {
	const screen = await WebScreen.open(server.webPort);
	await screen.shows('PIN or pass');
	screen.type(`${pin}\r`);
	await screen.shows('Nickname');
	screen.type(`${name}\r`);
	await screen.shows(`You are in, ${name}`);
	screen.type('\u0003');
	await screen.client.closed;
	const {pass, remember} = screen.client.messages.find(({type}) => type === 'keepPass');
	expect(remember).toBe(false);
	return pass;
}
