import {orderFrom} from '../../../scripts/harness/command-lines.ts';
import {WebScreen} from '../../../scripts/harness/web.ts';

/** Opens an event on a server in this process, and gives its PIN. A lesson would draw in all who sign in. */
export async function openLesson(server) {
	await server.execute(orderFrom('event create monday --games 3 --until 20m --mode classic-6'.split(' ')));
	const report = await server.execute(orderFrom(['pin', 'monday']));
	return /PIN: (\d+)/.exec(JSON.stringify(report))[1];
}

/** Joins by a PIN, and gives the pass that is shown. */
export async function makePass(server, pin, name) {
	const screen = await WebScreen.open(server.webPort);
	await screen.shows('PIN or pass');
	screen.type(`${pin}\r`);
	await screen.shows('Nickname');
	screen.type(`${name}\r`);
	await screen.shows(`You are in, ${name}`);
	const [pass] = /\w{4}-\w{4}-\w{4}/.exec(await screen.shows(/\w{4}-\w{4}-\w{4}/));
	screen.type('\u0003');
	await screen.client.closed;
	return pass;
}
