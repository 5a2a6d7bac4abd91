import {expect, test} from 'vitest';
import {clickHint, hintsOn} from '../../scripts/harness/clicks.ts';
import {untilStill} from '../../scripts/pictures/camera.ts';
import {routes, tour} from '../../scripts/pictures/tour.ts';
import {scratch} from '../helpers/scratch.ts';

/** The words that are written with an ellipsis. Any other marks a cut. */
const written = /(Your own|Keep as|Puzzles|By name|counting|rematch)…/g;

/** Its server is stopped while it is pictured, and so answers no click. */
const paused = 'own-time-race';
const waysOut = /^(q|esc|n) /;

/** Turns through the key line, and goes to the help and back. Any other hint would lead off the route. */
async function clickRound(name, screen) {
	const hints = await hintsOn(screen);
	expect(hints, name).toContainEqual(expect.stringMatching(waysOut));
	if (hints.includes('? help')) {
		await clickHint(screen, '? help');
		await screen.shows('Keys here');
		await clickHint(screen, 'q back');
		await screen.shows((text) => !text.includes('Keys here'));
		await untilStill(screen);
	}
}

const cases = Object.keys(routes).flatMap((route) => [
	[route, 80, 24],
	[route, 40, 20],
]);

test.each(cases)(
	'no screen on the route %s cuts a word or traps a mouse at %i×%i',
	async (route, columns, rows) => {
		const screens = [];
		await tour([route], {home: scratch(), columns, rows}, async (name, screen) => {
			await untilStill(screen);
			screens.push({name, text: screen.text});
			if (name !== paused) {
				await clickRound(name, screen);
			}
		});
		expect(screens).not.toEqual([]);
		expect(screens.filter(({text}) => text.replace(written, '').includes('…'))).toEqual([]);
	},
	180_000,
);
