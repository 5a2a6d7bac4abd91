import {expect, test} from 'vitest';
import {parseLocal} from '../../../scripts/harness/command-lines.ts';
import {adminIn, newKey, realAdmin, sweep} from '../../helpers/admin.ts';
import {inLines} from '../../helpers/server.ts';

test.each([
	['create cup', /needs --format/],
	['create cup --format ladder', /choose swiss, knockout or round-robin/],
	['create cup --format swiss --clock 30 --days 2', /--clock or --days, not both/],
	['create cup --format swiss --days 15', /from 1 to 14/],
	['create cup --format knockout --rounds 3', /only with --format swiss/],
	['add cup', /The usage is/],
])('admin tournament %s is wrong usage', (words, message) => {
	expect(parseLocal(['admin', 'tournament', ...words.split(' ')])).toMatchObject({
		code: 2,
		text: expect.stringMatching(message),
	});
});

test('a knock-out is played in plain lines over SSH, and can be corrected and exported once the server has stopped', async () => {
	const {admin, ssh, connect, home, process: server} = await realAdmin();
	const [ada, bob] = [newKey(), newKey()];
	await admin('tournament', 'create', 'cup', '--format', 'knockout', '--mode', 'classic-6');
	expect(await ssh(undefined, 'tournament cup')).toMatchObject({
		code: 1,
		stderr: expect.stringMatching(/needs a name/),
	});
	expect((await ssh(ada, 'tournament mug', '', 'ada')).stderr).toBe(
		'Error: There is no tournament "mug"; choose cup\n',
	);
	expect(await ssh(ada, 'tournament CUP', '', 'ada')).toMatchObject({
		code: 0,
		stdout: expect.stringMatching(/You are in/),
	});
	expect((await ssh(bob, 'tournament', '', 'bob')).stdout).toBe(
		'Tournament cup: open, 1 entered; knock-out, classic-6, 60 seconds a turn\n',
	);

	const waiting = await inLines(await connect('bob', bob.secret), 'tournament cup');
	await waiting.prints('Entered: bob');
	const scripted = ssh(ada, 'tournament cup', `random\n${sweep}`, 'ada');
	expect((await admin('tournament', 'start', 'cup')).stdout).toMatch(
		/^The tournament cup has started: 2 players, 1 round/,
	);
	await waiting.prints(/final: You play ada.*Place /s);
	waiting.type('random');
	await waiting.prints('Your turn');
	waiting.type('resign', 'y');
	await waiting.prints(/Round 1: ada beat bob\nPodium: 1st ada, 2nd bob/);
	expect(await scripted).toMatchObject({code: 0, stdout: expect.stringMatching(/You came 1st of 2/)});
	expect(JSON.parse((await ssh(undefined, 'tournament cup --json')).stdout)).toMatchObject({
		state: 'finished',
		standings: [
			{rank: 1, name: 'ada'},
			{rank: 2, name: 'bob'},
		],
		pairings: [{round: 1, winner: 'ada'}],
	});

	await server.kill();
	expect((await adminIn(home, 'tournament', 'result', 'cup', 'bob')).stdout).toMatch(
		/earlier result.*won by bob/s,
	);
	expect((await adminIn(home, 'export', 'pairings')).stdout).toMatch(
		/^tournament,round,first,second,winner,game,result\r?\ncup,1,(ada,bob|bob,ada),bob,\w{8},admin\r?\n$/,
	);
	expect(JSON.parse((await adminIn(home, 'export', 'tournaments', '--json')).stdout)).toEqual([
		{
			tournament: 'cup',
			rank: 1,
			name: 'bob',
			points: 1,
			finished: true,
			tieBreak: 0,
			wonByForfeit: 0,
			lostByForfeit: 0,
		},
		{
			tournament: 'cup',
			rank: 2,
			name: 'ada',
			points: 0,
			finished: true,
			tieBreak: 0,
			wonByForfeit: 0,
			lostByForfeit: 0,
		},
	]);
});
