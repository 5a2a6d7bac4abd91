import {expect, onTestFinished, test, vi} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {Host} from '../../source/host/host.ts';
import {hostedServer, inLines} from '../helpers/server.ts';

const keyring = {ada: makeKey(), bob: makeKey()};

async function serverSetup(options) {
	const server = await hostedServer(options);
	const client = (name) => server.connect(name, keyring[name]);
	return {...server, client, lines: async (name, command) => inLines(await client(name), command)};
}

const codeOf = async (player) => {
	await player.prints(/^Code: \w{6}$/m);
	return /^Code: (\w+)/m.exec(player.output)[1];
};

test('a quick match in lines, with chat out of turn, a watcher and a rematch', async () => {
	const {lines} = await serverSetup();
	const ada = await lines('ada', 'match');
	await ada.prints(/^Waiting for an opponent/m);
	const bob = await lines('bob', 'match');
	await bob.prints(/^Ratings: bob 1200, ada 1200\nScore against ada: won 0, lost 0$/m);
	ada.type('random', 'say Take your time');
	await bob.prints(/^Chat ada: Take your time$/m);
	await ada.prints(/^Waiting for bob to place\.$/m);
	const eve = await lines('eve', 'watch');
	await eve.prints(/^BATTLESHIP classic-10 watching ada v bob$/m);
	bob.type('random');
	await expect.poll(() => ada.output + bob.output).toContain('Your turn');
	const [mover, waiter] = ada.output.includes('Your turn') ? [ada, bob] : [bob, ada];
	await waiter.prints(/^Waiting for (ada|bob) to fire\.$/m);
	waiter.type('say B5: HIT\u001B[1A');
	await mover.prints(/^Chat (ada|bob): B5: HIT\[1A$/m);
	eve.type('say try J9');
	await eve.prints(/^Error: Watchers cannot talk to the players$/m);
	mover.type('a1');
	await eve.prints(/^Shot by (ada|bob) at A1: /m);
	bob.type('resign');
	await eve.prints(/^GAME OVER\nada wins\nbob resigned\.$/m);
	expect(eve.output).not.toMatch(/Chat|^[A-J]( {2}.)* {2}[a-z]/m);
	bob.type('rematch');
	await ada.prints(/^Offer: bob offers a rematch/m);
	ada.type('rematch');
	await ada.prints(/^Ratings: ada 1216, bob 1184\nScore against bob: won 1, lost 0$/m);
});

test('two scripts that are piped whole greet each other, and play to the end', async () => {
	const {client} = await serverSetup();
	const script = ['say hello', 'random', ...everyCell('classic-6'), ''].join('\n');
	const host = await inLines(await client('ada'), 'host --mode classic-6 --clock 15');
	host.type(script);
	const {stdout, code} = await runRemotely(await client('bob'), `join ${await codeOf(host)}`, script);
	await host.prints(/^GAME OVER$/m);
	expect([code, stdout]).toEqual([0, expect.stringMatching(/^Chat ada: hello$.*^GAME OVER$/ms)]);
	expect(host.output).toMatch(/^Chat bob: hello$/m);
	expect(stdout + host.output).not.toContain('Error');
});

test('host takes rule flags, and gives the real address', async () => {
	const {lines, client} = await serverSetup({publicAddress: {host: 'club.example', port: 2200}});
	const ada = await lines('ada', 'host --board 9x7 --fleet 3,2 --salvo --watchers');
	const code = await codeOf(ada);
	await ada.prints(`A friend joins with: ssh -t -p 2200 club.example join ${code}\n`);
	const bob = await lines('bob', `join ${code}`);
	await bob.prints(/a 9x7 board.*salvo/);
	bob.type('y');
	await bob.prints('Others may watch this duel.');
	const {stdout} = await runRemotely(await client('eve'), 'who');
	expect(stdout).toMatch(
		/^Online: eve \(guest\)\nOnline: ada \(1200\), in a duel\n.*\nDuel \w+: ada v bob\n$/,
	);
});

test('from the lobby: chat, mute, and a challenge to somebody who is firing', async () => {
	const {lines} = await serverSetup();
	const ada = await lines('ada', 'lobby');
	await ada.prints(/^Online: ada \(1200\), in the lobby$/m);
	const bob = await lines('bob', 'lobby');
	bob.type('say hello', 'mute ada');
	await ada.prints(/^Chat bob: hello$/m);
	await bob.prints('Chat is on, and muted for ada.');
	ada.type('say unheard', 'challenge bob');
	await ada.prints('Error: bob is not taking your challenges');
	bob.type('unmute ada', 'play --mode classic-6', 'a1');
	await bob.prints(/^A1: /m);
	ada.type('challenge bob --mode classic-8');
	await bob.prints(/^Offer: ada challenges you: classic-8;.*Type accept or decline/m);
	bob.type('a2', 'y', 'accept', 'resign', 'resume', 'status');
	await bob.prints(/^A2: .*^Game \w+ is kept.*^You lose.*^BATTLESHIP classic-6$.*^You have fired 2 shots/ms);
	await ada.prints(/^You win.*^BATTLESHIP lobby$/ms);
	expect(bob.output).not.toContain('unheard');
});

test('a challenge that is declined, and a watch with nothing on, exit 1', async () => {
	const {lines, client} = await serverSetup();
	const bob = await lines('bob', 'play');
	await bob.prints('BATTLESHIP');
	const asking = runRemotely(await client('ada'), 'challenge bob', 'random\n');
	await bob.prints('Offer: ');
	bob.type('decline');
	expect(await asking).toMatchObject({
		code: 1,
		stdout: 'Waiting for bob to answer.\nCalled off: bob has declined.\n',
	});
	expect(await runRemotely(await client('ada'), 'watch')).toMatchObject({
		code: 1,
		stderr: 'Error: There is no duel to watch just now\n',
	});
});

test('at a terminal, a long line of chat cannot be made to wrap into a result', async () => {
	const {lines, screen} = await serverSetup();
	const bob = await screen('bob', keyring.bob, {command: '--plain match', window: [40, 40]});
	await bob.shows('Waiting');
	const ada = await lines('ada', 'match');
	ada.type(`say ${'.'.repeat(30)}GAME OVER`, `say ${'x'.repeat(29)} You win`);
	expect(await bob.shows('You win')).not.toMatch(/^(GAME OVER|You win)/m);
});

test("a person's lines do not wait behind a shot that they typed out of turn", async () => {
	const {lines, clock} = await serverSetup();
	const ada = await lines('ada', 'match');
	async function type(line, reply) {
		await clock.advance(1);
		ada.type(line);
		await ada.prints(reply);
	}

	// An answer shows that the game is reading lines, and so timing them.
	await type('help', 'who lists the players');
	await type('say hello', 'That is kept for your duel.');
	await type('who', 'Online: ada (1200), waiting');
	const bob = await lines('bob', 'match');
	await bob.prints('Chat ada: hello');
	ada.type('random', 'say placed');
	await bob.prints('Chat ada: placed');
	await type('j10', 'That is kept for your turn.');
	await type('status', 'You have fired 0 shots');
	await type('mute', 'Chat is muted.');
	bob.type('random', 'a1');
	await bob.prints(/^Enemy J10: /m);
});

test('a notice reaches a player who is out of turn, muted or not, and a stop calls off what is waited for', async () => {
	const connect = vi.spyOn(Host.prototype, 'connect');
	onTestFinished(() => connect.mockRestore());
	const {lines, client} = await serverSetup({isChatOff: true});
	const [ada, bob] = [await lines('ada', 'match'), await lines('bob', 'match')];
	ada.type('random', 'mute');
	await ada.prints('Chat is muted.');
	const [eve, kim] = [await lines('eve', 'host'), await lines('kim', 'train')];
	await Promise.all([codeOf(eve), kim.prints('BATTLESHIP')]);
	const [host] = connect.mock.contexts;
	host.players.announce('Five minutes\nGAME OVER');
	host.offers.lobby.stopNewDuels();
	await Promise.all([ada, bob, eve, kim].map((player) => player.prints(/^Notice: Five minutes GAME OVER$/m)));
	const reason = 'The server is about to stop, so no new duel can begin';
	await eve.prints(`Called off: ${reason}.`);
	ada.type('resign', 'rematch');
	await ada.prints(`Error: ${reason}`);
	for (const command of ['match', 'host', 'challenge bob', 'join ABCDEF']) {
		expect((await runRemotely(await client('eve'), command)).stderr).toBe(`Error: ${reason}\n`);
	}
});
