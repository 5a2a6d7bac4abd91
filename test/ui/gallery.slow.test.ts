import {expect, test} from 'vitest';
import {untilStill} from '../../scripts/pictures/camera.ts';
import {routes, tour} from '../../scripts/pictures/tour.ts';
import {scratch} from '../helpers/scratch.ts';

/** The words that are written with an ellipsis. Any other marks a cut. */
const written = /(Your own|Keep as|Puzzles|By name|counting|rematch)…/g;

const cases = Object.keys(routes).flatMap((route) => [
	[route, 80, 24],
	[route, 40, 20],
]);

test.each(cases)(
	'no screen on the route %s cuts a word at %i×%i',
	async (route, columns, rows) => {
		const screens = [];
		await tour([route], {home: scratch(), columns, rows}, async (name, screen) => {
			await untilStill(screen);
			screens.push({name, text: screen.text});
		});
		expect(screens).not.toEqual([]);
		expect(screens.filter(({text}) => text.replace(written, '').includes('…'))).toEqual([]);
	},
	180_000,
);
