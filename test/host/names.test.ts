import {describe, expect, test} from 'vitest';
import {fitName, parseName} from '../../source/common/player-names.ts';
import {world} from '../helpers/world.ts';

describe('names', () => {
	test('may be in any script, lose their control characters and must fit 20 columns', () => {
		expect(
			['  Ада  Л ', '船'.repeat(10), 'a\u001B[31m\u202Eb\n', 'john.doe', '__proto__'].map(parseName),
		).toEqual(['Ада Л', '船'.repeat(10), 'a[31mb', 'john.doe', '__proto__']);
		expect(['船'.repeat(11), `a${'\u0323'.repeat(200)}`].map((name) => parseName(name).refused)).toEqual(
			new Array(2).fill('A name may be at most 20 columns wide'),
		);
		expect(parseName('\u0007 ').refused).toMatch(/at least one visible/);
		expect([fitName('船'.repeat(30), '2'), fitName('\u001B')]).toEqual([`${'船'.repeat(9)}2`, 'player']);
	});

	test('on a server belong to the first key, until it takes another', async () => {
		const place = world();
		const [first, second] = [await place.keyed('../Ada', 'key1'), await place.keyed('../ada', 'key2')];
		expect(second.player.get().name).toBe('../ada2');
		expect((await second.send({type: 'rename', name: '../ADA'})).refused).toBe(
			'The name ../ADA belongs to another player',
		);
		await first.send({type: 'rename', name: 'constructor'});
		expect(await second.send({type: 'rename', name: '../ada'})).toBeUndefined();
		expect((await place.keyed('ignored', 'key1')).player.get().name).toBe('constructor');
	});
});
