import {expect, onTestFinished, test} from 'vitest';
import {choose} from '../../../scripts/harness/menus.ts';
import {WebScreen} from '../../../scripts/harness/web.ts';
import {hostedServer} from '../../helpers/server.ts';

test('the clock stands still while the page is away, and goes on when it is back', async () => {
	const {webPort, clock} = await hostedServer({web: {}});
	const first = await WebScreen.open(webPort);
	await choose(first, 'New game', 'Puzzles');
	await first.shows('Choose a board');
	first.type('\r');
	await first.shows('Time 0:00');
	await clock.advance(1);
	await first.shows('Time 0:01');
	const timers = new Set(clock.timers);
	first.drop();
	// The server sets a timer for the session when it sees the socket go.
	await expect.poll(() => [...clock.timers].some((timer) => !timers.has(timer))).toBe(true);
	await clock.advance(40);

	const second = await WebScreen.open(webPort, {token: first.client.token});
	onTestFinished(() => second.drop());
	await second.shows('Time');
	await clock.advance(2);
	await second.shows(/Time 0:0[2-4]/);
});
