import {describe, expect, onTestFinished, test} from 'vitest';
import {makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {WebScreen} from '../../scripts/harness/web.ts';
import {hostedServer, inLines} from '../helpers/server.ts';

async function overSsh(server, command) {
	const client = await server.connect('guest');
	const player = await inLines(client, command);
	return {
		output: () => player.output,
		prints: player.prints,
		lose: () => client.socket.pause(),
		regain: () => client.socket.resume(),
	};
}

async function inBrowser(server, command, how) {
	const screen = await WebScreen.open(server.webPort, {command, isPlain: true, guestSecret: 'browser'});
	onTestFinished(() => screen.drop());
	const {client} = screen;
	return {
		output: () => client.printed,
		prints: (pattern) => expect.poll(() => client.printed).toMatch(pattern),
		lose: () => (how === 'closed' ? client.socket.close(1001) : client.socket.pause()),
		async regain() {
			const again = await WebScreen.open(server.webPort, {
				token: client.token,
				isPlain: true,
				guestSecret: 'browser',
			});
			onTestFinished(() => again.drop());
		},
	};
}

describe.each([
	['an SSH client whose network is lost', overSsh],
	['a tab that is closed', (server, command) => inBrowser(server, command, 'closed')],
	['a page whose network is lost', (server, command) => inBrowser(server, command, 'lost')],
])('%s', (_, open) => {
	/** A guest has given a command, and ada has yet to give hers. */
	async function meeting(command, greeting) {
		const server = await hostedServer({web: {}});
		const client = await server.connect('ada', makeKey());
		const guest = await open(server, command);
		await guest.prints(greeting);
		/** A second at a time, with a round trip in each, in which whoever is there can answer. */
		async function pass(seconds) {
			for (let second = 0; second < seconds; second++) {
				await runRemotely(client, 'whoami');
				await server.clock.advance(1);
			}
		}

		return {guest, pass, ada: (own) => inLines(client, own), run: (own) => runRemotely(client, own)};
	}

	test('is not paired in a quick match until it is back', async () => {
		const {guest, pass, ada} = await meeting('match', /Waiting/);
		guest.lose();
		const player = await ada('match');
		await pass(7);
		await player.prints(/Waiting/);
		expect(player.output).not.toMatch(/Ratings/);
		await guest.regain();
		await player.prints(/Ratings/);
	});

	test('cannot be joined by its code', async () => {
		const {guest, pass, run} = await meeting('host', /Code: /);
		const [, code] = /Code: (\w+)/.exec(guest.output());
		guest.lose();
		const joining = run(`join ${code}`);
		await pass(7);
		expect((await joining).stderr).toMatch(/guest has lost their connection/);
	});

	test('cannot be challenged', async () => {
		const {guest, pass, run} = await meeting('lobby', /guest/);
		guest.lose();
		const challenging = run('challenge guest');
		await pass(7);
		expect((await challenging).stderr).toMatch(/guest has lost their connection/);
	});

	test('is reported to its opponent within seconds, and so is its return', async () => {
		const {guest, pass, ada} = await meeting('match', /Waiting/);
		const player = await ada('match');
		await player.prints(/Ratings/);
		guest.lose();
		await pass(6);
		await player.prints(/guest is away/);
		await guest.regain();
		await player.prints(/guest is back/);
	});
});
