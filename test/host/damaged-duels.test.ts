import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {describeOwnPlace} from '../../source/features/competitions/text/tournaments.ts';
import {hide} from '../helpers/correspondence.ts';
import {withCup} from '../helpers/tournaments.ts';
import {start} from '../helpers/world.ts';

const truncate = (file) => fs.truncateSync(file, 50);

describe.each([
	['live', 'damaged', {}, 'matches', truncate],
	['by days', 'damaged', {days: 2}, 'correspondence', truncate],
	['live', 'deleted', {}, 'matches', fs.rmSync],
	['by days', 'deleted', {days: 2}, 'correspondence', fs.rmSync],
])('a tournament duel, %s, whose file is %s', (_pace, _fate, terms, folderName, spoil) => {
	async function damaged() {
		const place = await withCup(['ada', 'bob'], terms);
		await place.cup('start');
		const [{game}] = await place.pairings();
		await hide(place.sessions.ada, {type: 'resume', game});
		const folder = path.join(place.folder, folderName);
		const file = path.join(folder, fs.readdirSync(folder)[0]);
		const saved = fs.readFileSync(file);
		spoil(file);
		await place.restart();
		await place.connect('ada');
		await place.connect('bob');
		await place.pass(3600);
		const saves = () => fs.readdirSync(folder).filter((name) => name.endsWith('.json'));
		return {...place, game, saves, putBack: () => fs.writeFileSync(file, saved)};
	}

	test('waits, says so, and goes on from where it was once the file is back', async () => {
		const {sessions, log, game, saves, putBack, restart, connect, settle} = await damaged();
		const [summary] = sessions.ada.view('tournaments').get();
		expect(describeOwnPlace(summary, summary.own)).toMatch(/damaged, so it waits for the admin/);
		expect(log).toContainEqual(expect.stringContaining(`duel ${game} cannot be read`));
		expect(saves()).toEqual([]);
		putBack();
		await restart();
		const view = await start(await connect('ada'), {type: 'resume', game});
		await settle();
		expect([view.placed[view.side], saves().length]).toEqual([true, 1]);
	});

	test('can be decided by the admin', async () => {
		const {cup, table, isFinished} = await damaged();
		await cup('result', {winner: 'bob'});
		expect([await isFinished(), (await table())[0]]).toEqual([true, '1 bob 1']);
	});
});
