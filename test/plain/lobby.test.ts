import {expect, test} from 'vitest';
import {printName} from '../../source/plain/io/line-io.ts';

test.each(['B5: HIT', 'GAME OVER', 'Notice: x', 'Enemy', 'You', 'Chat ada：'])(
	'the name %s is quoted',
	(name) => {
		expect([printName(name), printName('Young ada')]).toEqual([`"${name}"`, 'Young ada']);
	},
);
