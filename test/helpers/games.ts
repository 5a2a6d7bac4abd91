import {modes} from '../../source/engine/rules/modes.ts';
import {parseFleet, parseRules} from '../../source/engine/rules/setup.ts';
import {openApp} from './app.tsx';
import {fireAt, start, world} from './world.ts';

export const ownRules = (rows, columns, fleet, rest = {}) =>
	parseRules({...modes['classic-10'], rows, columns, fleet: parseFleet(fleet), ...rest});

async function openOn(opening, wanted, {settings, computerPause, fired = [], ...terminal}) {
	const place = world({computerPause});
	const session = await place.local();
	await session.send({type: 'changeProfile', settings: {animation: false, ...settings}});
	await start(session, opening);
	for (const cell of fired) {
		await fireAt(session, cell);
	}

	const app = openApp(session, {}, terminal);
	await app.shows(wanted);
	return {...place, ...app, session};
}

/** The app on a new solo game, whose fleet is that of the seed `golden` unless it is ranked. `fired` are shots already taken. */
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

/** Where a cell's mark stands on the leftmost board, going by the board's labels. */
export function pointOf({screen}, cell) {
	const lines = screen.text.split('\n');
	const top = lines.findIndex((line) => /^\W+1\W+2\W+3\W/.test(line));
	const columnOf = (label) => lines[top].search(new RegExp(`\\b${label}\\b`)) + label.length - 1;
	return {
		x: columnOf(cell.slice(1)),
		y: lines.findIndex((line, y) => y > top && line.slice(0, columnOf('1')).includes(cell[0])),
	};
}

/** A cell's mark, with what stands on either side of it. */
export function markAt(app, cell) {
	const {x, y} = pointOf(app, cell);
	return [x - 1, x, x + 1].map((column) => app.screen.cell(column, y).getChars() || ' ').join('');
}

export function fillAt(app, cell) {
	const {x, y} = pointOf(app, cell);
	return app.screen.cell(x, y).getBgColor();
}

/** The lower-case letters of whole ships on a board that is drawn a row to a cell. */
export const hullPattern = /▗[a-z]|[a-z]▌/;

export const narrow = {columns: 40, rows: 20};

export const paste = (text) => `\u001B[200~${text}\u001B[201~`;
