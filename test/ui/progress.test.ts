import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {printCareer} from '../../source/features/scores/plain.ts';
import {describeTrend} from '../../source/features/scores/text.ts';
import {openApp} from '../helpers/app.tsx';
import {battle} from '../helpers/matches.ts';
import {act, fireAt, playSolo, world} from '../helpers/world.ts';

test('one game is a line, with no table and no histogram', async () => {
	const session = await world().local();
	await playSolo(session);
	await act(session, 'leave');
	const app = openApp(session);
	await app.choose('High scores');
	expect(await app.shows(/ada: \d+ missiles, on /)).not.toMatch(/Rank|Efficiency|█/);
});

test('a trend sets the later games against the earlier', () => {
	expect(describeTrend([99, 52, 50, 48, 47])).toBe(
		'Your last 2 games were 3.5 missiles better than the 2 before.',
	);
	expect(describeTrend([50, 48, 47])).toBeUndefined();
});

test('High scores has the score against each player of a server', async () => {
	const {mover, waiter} = await battle();
	await fireAt(mover, 'a1');
	await fireAt(waiter, 'a1');
	await act(mover, 'giveUp');
	await act(waiter, 'leave');
	const {name} = mover.player.get();
	const app = openApp(waiter);
	await app.choose('High scores');
	await app.shows(new RegExp(`Against each player\\s+${name} +you lead 1-0`));
	expect(printCareer(await waiter.send({type: 'scores'}))).toContain(`Against ${name}: you lead 1-0`);
});

test('High scores has the score against a friend at one keyboard', async () => {
	const app = openApp(await world().local());
	await app.chooseOpponent('Friend');
	await app.choose('Name');
	await app.press(`${keys.ctrlU}Bo\r`, /Name +Bo/);
	await app.choose('classic-10');
	await app.shows('Pass the keyboard to ada');
	await app.press('y\r', 'Pass the keyboard to Bo');
	const [, loser] = /(\w+)'s turn/.exec(await app.press('y\r', /'s turn/));
	expect(await app.press('xy', 'n rematch')).not.toContain('r review');
	await app.press('q', 'Quit');
	await app.choose('High scores');
	await app.shows(new RegExp(`At one keyboard\\s+Bo +you ${loser === 'Bo' ? 'lead 1-0' : 'trail 0-1'}`));
});
