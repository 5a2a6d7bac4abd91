import {expect, test} from 'vitest';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {localDailySeed} from '../../source/play/daily.ts';
import {openApp} from '../helpers/app.tsx';
import {finish, world} from '../helpers/world.ts';

test('the daily board offers no hints, ends with a result to share, and is played once', async () => {
	const session = await world().local();
	const app = openApp(session);
	await app.choose('Daily');
	await app.press('o', 'Hints are not offered on the daily board');
	await finish(session, seededShips('valencia', localDailySeed('2030-03-10')).flat());
	const text = await app.shows('Share');
	expect(text).toMatch(/Rank: 1 on the daily board.*17 shots, streak 1/s);
	await app.press('q', 'Quit');
	await app.choose('Daily');
	await app.shows("already played today's board");
});
