import {expect, test} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {makeKey, RemoteScreen, runRemotely} from '../../scripts/harness/ssh.ts';
import {hostedServer, inLines} from '../helpers/server.ts';

const keyring = {ada: makeKey(), bob: makeKey()};
const sweep = `${everyCell('classic-6').join('\n')}\n`;

async function serverWithBoth() {
	const server = await hostedServer();
	const client = (name) => server.connect(name, keyring[name]);
	const ssh = async (name, command, input) => runRemotely(await client(name), command, input);
	const inbox = async (name) => JSON.parse((await ssh(name, 'inbox --json')).stdout);
	expect(await inbox('bob')).toEqual([]);
	return {...server, ssh, inbox, lines: async (name, command) => inLines(await client(name), command)};
}

test('a duel in your own time is played by commands, and ends with its race', async () => {
	const {ssh, inbox} = await serverWithBoth();
	const sent = await ssh('ada', 'challenge BOB --days 3 --mode classic-6');
	const [, id] = /^Challenge (\w{8}) sent to bob$/m.exec(sent.stdout);
	expect(sent.code).toBe(0);
	const dueBy = expect.stringMatching(/^\d{4}-.*Z$/);
	expect(await inbox('bob')).toEqual([{id, opponent: 'ada', needs: 'answer', dueBy, result: null}]);
	expect((await ssh('bob', 'inbox')).stdout).toBe(
		`Duel ${id} v ada (classic-6): needs your answer, 3 days left. Type accept ${id}, or decline ${id}.\n`,
	);
	const placed = await ssh('ada', `resume ${id}`, 'random\n');
	expect(placed.stdout).toMatch(/(You fire|bob fires) first, so a tie.*You can hunt once bob has accepted/s);
	const hunted = await ssh('bob', `accept ${id}`, `random\n${sweep}`);
	expect([placed.code, hunted.code]).toEqual([0, 0]);
	expect(hunted.stdout).toMatch(/You sank the fleet in \d+ shots. The result comes once ada/);
	expect(await inbox('ada')).toMatchObject([{needs: 'shots', result: null}]);
	expect((await ssh('ada', 'resume', 'a1\nstatus\nquit\n')).stdout).toMatch(
		/is saved. Carry on with: resume/,
	);
	expect((await ssh('bob', `review ${id}`)).stderr).toMatch(/is unfinished/);
	const race = /^Round 1: (You|bob) A1: .*; (You|bob) A1: .*^GAME OVER\nYou (win|lose)\n.* needed /ms;
	const finished = await ssh('ada', `resume ${id}`, sweep);
	expect(finished.stdout).toMatch(race);
	const results = [...(await inbox('ada')), ...(await inbox('bob'))].map(({result}) => result);
	expect(results).toEqual(finished.stdout.includes('You win') ? ['won', 'lost'] : ['lost', 'won']);
	expect((await ssh('bob', 'play')).stdout).toContain(`See the race with: resume ${id}`);
	expect((await ssh('bob', 'play')).stdout).not.toContain('See the race');
	expect((await ssh('bob', `resume ${id}`, 'rematch\nrandom\n')).stdout).toMatch(
		/Round 1: .*You can hunt once ada has accepted/s,
	);
});

test('the lobby tells of a challenge as it comes, and takes the same words', async () => {
	const {ssh, lines, inbox} = await serverWithBoth();
	const bob = await lines('bob', 'lobby');
	await bob.prints(/^Type match/m);
	const [, id] = /Challenge (\w+)/.exec(
		(await ssh('ada', 'challenge bob --days 1 --mode sea-battle')).stdout,
	);
	await bob.prints(/^Duel \w+ v ada \(sea-battle\): needs your answer, 24 hours left/m);
	bob.type(`decline ${id}`, 'host --days 14');
	await bob.prints(/declined\.\nCode: \w{6}$/m);
	expect((await ssh('ada', `join ${/Code: (\w+)/.exec(bob.output)[1]}`, 'random\n')).stdout).toMatch(
		/You can hunt once bob has hidden theirs/,
	);
	expect((await inbox('ada')).map(({needs, result}) => [needs, result])).toEqual([
		[null, null],
		[null, 'void'],
	]);
});

test('what does not go with days is refused, with the reason', async () => {
	const {ssh} = await serverWithBoth();
	for (const [words, reason] of [
		['--days 3 --salvo', /salvo your shots depend on the other's hits/],
		['--days 3 --shoot-again', /shoot-again the fewest shots need not win/],
		['--days 3 --clock 30', /not both/],
		['--days 0', /from 1 to 14/],
	]) {
		expect(await ssh('ada', `challenge bob ${words}`)).toMatchObject({
			stdout: '',
			stderr: expect.stringMatching(reason),
		});
	}
});

test('when the server stops, live duellists are told the rule for a restart, in lines and after the full screen', async () => {
	const {lines, close, connect} = await serverWithBoth();
	const ada = await lines('ada', 'match');
	const bob = await RemoteScreen.open(await connect('bob', keyring.bob), {command: 'match'});
	await Promise.all([ada.prints(/^Place /m), bob.shows('Place your fleet')]);
	await close();
	await ada.prints(/within 15 minutes of the server's return, or it is void/);
	await bob.shows(/Both players must resume it within 15 minutes/);
	expect(ada.output + bob.text).not.toMatch(/2 minutes/);
});
