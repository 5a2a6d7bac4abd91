import {modes} from '../../source/engine/modes.ts';
import {parseFleet, parseRules} from '../../source/engine/setup.ts';
import {openApp} from './app.tsx';
import {start, world} from './world.ts';

export const ownRules = (rows, columns, fleet, rest = {}) =>
	parseRules({...modes['classic-10'], rows, columns, fleet: parseFleet(fleet), ...rest});

async function openOn(opening, wanted, {settings, computerPause, ...terminal}) {
	const place = world({computerPause});
	const session = await place.local();
	await session.send({type: 'changeProfile', settings: {animation: false, ...settings}});
	await start(session, opening);
	const app = openApp(session, {}, terminal);
	await app.shows(wanted);
	return {...place, ...app, session};
}

/** The app on a new solo game, whose fleet is that of the seed `golden` unless it is ranked. */
export function openSolo({mode = 'valencia', rules = modes[mode], ranked = false, ...rest} = {}) {
	return openOn({type: 'startSolo', rules, ...(ranked ? {} : {seed: 'golden'})}, 'Target', rest);
}

/** The app on the placing of a duel, by default against a computer whose fleet is that of the seed `golden`. */
export function openDuel({
	mode = 'classic-10',
	rules = modes[mode],
	house = 'standard',
	opponent = 'cadet',
	...rest
} = {}) {
	return openOn({type: 'startDuel', rules, house, opponent, seed: 'golden'}, /lace your fleet/, rest);
}

/** Where a cell's mark stands on the leftmost board, or on the first from column `from`, going by its labels. */
export function pointOf({screen}, cell, from = 0) {
	const lines = screen.text.split('\n').map((line) => ' '.repeat(from) + line.slice(from));
	const top = lines.findIndex((line) => /^\W+1\W+2\W+3\W/.test(line));
	const label = new RegExp(`\\b${cell.slice(1)}\\b`).exec(lines[top]);
	return {
		x: label.index + label[0].length - 1,
		y: lines.findIndex((line, y) => y > top && new RegExp(`^\\W*${cell[0]}\\b`).test(line)),
	};
}

/** A cell's mark, with what stands on either side of it. */
export function markAt(app, cell, from = 0) {
	const {x, y} = pointOf(app, cell, from);
	return [x - 1, x, x + 1].map((column) => app.screen.cell(column, y).getChars() || ' ').join('');
}

export function fillAt(app, cell) {
	const {x, y} = pointOf(app, cell);
	return app.screen.cell(x, y).getBgColor();
}
