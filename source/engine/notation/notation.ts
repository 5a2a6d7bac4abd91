import {cellsOf, type Fleet, type Ship} from '../fleet/fleet.ts';
import type {Shot} from '../game/shot.ts';
import {isOnBoard, type Location} from '../location.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../refusal.ts';
import type {BoardSize, Rules, ShipKind} from '../rules/rules.ts';
import type {WeaponUse} from '../rules/weapons.ts';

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

/** Reads one cell or several, however they are separated: `fire B 1`, `A3 A6`, `b1, b2; 3b`. */
export function parseLocations(board: BoardSize, text: string): Location[] | Refusal {
	const list = tidy(text)
		.replace(/^(fire|shoot|salvo)\b[ :]*(at\b)?/i, '')
		.replace(/\band\b/gi, ' ');
	const parts = [...list.matchAll(new RegExp(`[\\s,;&]*(${cellPattern})[\\s,;&.!]*`, 'giy'))];
	const isWhole = parts.length > 0 && parts.map(([whole]) => whole).join('') === list;
	const cells = isWhole
		? parts.map(([, cell = '']) => parseLocation(board, cell))
		: [parseLocation(board, text)];
	return cells.find(isRefusal) ?? (cells as Location[]);
}

/** A ship given by its name or its letter, and its index in the rules' fleet. */
export function parseShipName(rules: Rules, text: string): {index: number; kind: ShipKind} | Refusal {
	const wanted = tidy(text).toLowerCase();
	const index = rules.fleet.findIndex(
		({name, letter}) => name.toLowerCase() === wanted || letter.toLowerCase() === wanted,
	);
	const kind = rules.fleet[index];
	const names = listChoices([...new Set(rules.fleet.map(({name}) => name))]);
	return kind ? {index, kind} : refuse(`${quote(text)} is not a ship in ${rules.key}; choose ${names}`);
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

const answers: Record<Exclude<Shot['result'], 'sounding'>, string> = {
	miss: 'MISS',
	hit: 'HIT',
	sunk: 'HIT. YOU SANK MY ',
	repeat: 'ALREADY GUESSED',
};

/** The name of the ship that a shot sank, to end a sentence with. Any other shot adds no text. */
export function sunkName(rules: Rules, shot: Shot): string {
	const sunk = shot.ship === undefined ? undefined : rules.fleet[shot.ship];
	return sunk ? sunk.name : '';
}

/** `sonar E5`, `torpedo C` or `torpedo 5`, as it is typed. */
export function printUse({weapon, cell, direction}: WeaponUse): string {
	const lines = {across: printRow(cell.row), down: String(cell.column + 1)};
	return `${weapon} ${direction ? lines[direction] : printLocation(cell)}`;
}

/** What a missile was aimed at: `E5`, or `strike E5`. */
export function printAim({use, location}: Pick<Shot, 'use' | 'location'>): string {
	return use ? printUse(use) : printLocation(location);
}

/** `C8: HIT. YOU SANK MY Destroyer`, or `SONAR E5: 3` */
export function printShot(rules: Rules, shot: Shot): string {
	if (shot.result === 'sounding') {
		return `${printAim(shot).toUpperCase()}: ${shot.count}`;
	}

	return `${printLocation(shot.location)}: ${answers[shot.result]}${sunkName(rules, shot)}`;
}

export function alreadyGuessed(location: Location): Refusal {
	return refuse(`${printLocation(location)}: ${answers.repeat}`, 'already-guessed');
}

export function onIsland(location: Location): Refusal {
	return refuse(`${printLocation(location)} is an island`);
}

export function besideWreck(location: Location): Refusal {
	return refuse(`${printLocation(location)} is beside a wreck, where no ship can be`);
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
