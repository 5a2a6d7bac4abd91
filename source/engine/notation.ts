import {cellsOf, type Fleet, type Placement, type Ship} from './fleet.ts';
import {isOnBoard, type Location} from './location.ts';
import {listChoices, quote, type Refusal, refuse} from './refusal.ts';
import type {BoardSize, Rules} from './rules.ts';
import type {Shot} from './shot.ts';

const letterA = 'A'.charCodeAt(0);
const separator = String.raw`\s*(?:[,:.\-–—]\s*)?`;

/** A cell as people type it, for use inside a case-blind pattern. */
export const cellPattern = String.raw`(?:[a-z]${separator}\d+|\d+${separator}[a-z])`;
const wholeCell = new RegExp(`^${cellPattern}$`, 'i');

/** Folds full-width characters, odd spaces and a byte-order mark into plain, single-spaced text. */
export function tidy(text: string): string {
	return text.normalize('NFKC').replace(/\s+/g, ' ').trim();
}

export function printRow(row: number): string {
	return String.fromCharCode(letterA + row);
}

export function parseRow(letter: string): number {
	return letter.toUpperCase().charCodeAt(0) - letterA;
}

export function printLocation({row, column}: Location): string {
	return `${printRow(row)}${column + 1}`;
}

export function offBoard(board: BoardSize, cell: string): Refusal {
	return refuse(`${cell} is off the board (rows A-${printRow(board.rows - 1)}, columns 1-${board.columns})`);
}

/** Reads `b5`, `B 5`, `b,5`, `B-5` or `5b`. */
export function parseLocation(board: BoardSize, text: string): Location | Refusal {
	const cell = tidy(text);
	if (cell.length > 20 || !wholeCell.test(cell)) {
		return refuse(`${quote(text)} is not a cell; type a row letter and a column number, such as B5`);
	}

	const letter = cell.replace(/[^a-z]/gi, '').toUpperCase();
	const digits = cell.replace(/\D/g, '');
	const location = {row: parseRow(letter), column: Number(digits) - 1};
	return isOnBoard(board, location) ? location : offBoard(board, letter + digits);
}

/** The index in the rules' fleet of a ship given by its name or its letter. */
export function parseShipName(rules: Rules, text: string): number | Refusal {
	const wanted = tidy(text).toLowerCase();
	const index = rules.fleet.findIndex(({name, letter}) =>
		[name.toLowerCase(), letter.toLowerCase()].includes(wanted),
	);
	const names = listChoices([...new Set(rules.fleet.map((kind) => kind.name))]);
	return index === -1 ? refuse(`${quote(text)} is not a ship in ${rules.mode}; choose ${names}`) : index;
}

const placementLine = new RegExp(`^(.+?) (${cellPattern}) (across|down)$`, 'i');

/** Reads `Destroyer B2 across`. */
export function parsePlacement(rules: Rules, text: string): (Placement & {ship: number}) | Refusal {
	const [, name, cell, direction] = placementLine.exec(tidy(text)) ?? [];
	if (!name || !cell || !direction) {
		return refuse(
			`${quote(text)} is not a placement; type random, or a line such as "${rules.fleet[0]?.name} B2 across"`,
		);
	}

	const ship = parseShipName(rules, name);
	if (typeof ship !== 'number') {
		return ship;
	}

	const bow = parseLocation(rules, cell);
	return 'refused' in bow
		? bow
		: {ship, bow, direction: direction.toLowerCase() === 'down' ? 'down' : 'across'};
}

/** `B2-B4`, or `B2` for a single cell. */
export function printSpan(cells: readonly Location[]): string {
	return cells
		.filter((_, index) => index === 0 || index === cells.length - 1)
		.map(printLocation)
		.join('-');
}

/** `b2-b4 up` */
export function printShip(ship: Ship): string {
	return `${printSpan(cellsOf(ship)).toLowerCase()} ${ship.sunk ? 'sunk' : 'up'}`;
}

/** `b5 sunk, c3 up, a2 up` */
export function printFleet(fleet: Fleet): string {
	return fleet.map(printShip).join(', ');
}

const answers: Record<Shot['result'], string> = {
	miss: 'MISS',
	hit: 'HIT',
	sunk: 'HIT. YOU SANK MY ',
	repeat: 'ALREADY GUESSED',
};

export function sunkName(rules: Rules, shot: Shot): string {
	return shot.ship === undefined ? '' : (rules.fleet[shot.ship]?.name ?? '');
}

/** `C8: HIT. YOU SANK MY Destroyer` */
export function printShot(rules: Rules, shot: Shot): string {
	return `${printLocation(shot.location)}: ${answers[shot.result]}${sunkName(rules, shot)}`;
}

export function alreadyGuessed(location: Location): Refusal {
	return {refused: `${printLocation(location)}: ${answers.repeat}`, isAnswer: true};
}

export function printPercent(percent: number): string {
	return `${percent.toFixed(1)}%`;
}

// By hand, since `toLocaleString` loads the locale data and slows the start.
function groupThousands(amount: number): string {
	return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 shot`, `2,000 shots` */
export function count(amount: number, noun: string): string {
	return `${groupThousands(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** `+1.5`, `-0.3` or `0.0` */
export function printSigned(value: number, digits: number): string {
	const size = Math.abs(value).toFixed(digits);
	return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

/** The UTC day of a time, as `2026-01-31`. */
export function printDay(time: number): string {
	return new Date(time).toISOString().slice(0, 10);
}
