import {expect, test} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {fakeClock} from '../helpers/clock.ts';
import {hostedServer} from '../helpers/server.ts';

const linesOf = (mode) => `${everyCell(mode).join('\n')}\n`;

test("history, discard, form and training run over SSH, on the player's own games alone", async () => {
	const server = await hostedServer();
	const [ada, bob] = [await server.connect('ada', makeKey()), await server.connect('bob', makeKey())];
	const json = async (client, command) => JSON.parse((await runRemotely(client, command)).stdout);
	await runRemotely(ada, 'play --mode classic-6', linesOf('classic-6'));
	await runRemotely(ada, 'play --mode classic-6', 'a1\n');
	const [open, {adjustedShots}] = await json(ada, 'history --json');
	expect([await json(bob, 'history --json'), (await runRemotely(bob, `discard ${open.id}`)).code]).toEqual([
		[],
		1,
	]);
	expect((await runRemotely(ada, `discard ${open.id}`)).code).toBe(0);
	await expect
		.poll(() => json(bob, 'scores --form --json'))
		.toEqual([
			{mode: 'classic-6', rank: 1, name: 'ada', form: adjustedShots, games: 1, discarded: 1, hinted: 0},
		]);
	expect((await runRemotely(ada, 'train')).stdout).toContain('Position 1 of 10: from one of your games');
	expect((await runRemotely(bob, 'train', linesOf('classic-6'))).stdout).toMatch(
		/Position 1 of 10: searching.*^(Right|Wrong): /ms,
	);
	expect((await runRemotely(ada, 'forget')).code).toBe(0);
});

test("the daily board turns at the server's midnight, and its result carries the server's name", async () => {
	const clock = fakeClock('2030-01-10T23:30:00-08:00');
	const server = await hostedServer({clock, timeZone: 'America/Los_Angeles', serverName: 'Dock 9'});
	const ada = await server.connect('ada', makeKey());
	const {stdout} = await runRemotely(ada, 'play --daily --quiet', linesOf('valencia'));
	expect(stdout).toMatch(/^BATTLESHIP daily 2030-01-10\n.*\nBattleship #1836, Dock 9\n\d+ shots, par \d+/s);
	expect((await runRemotely(ada, 'play --daily')).stderr).toContain('the next comes in 30 min');
});
