import {cellSetOf, isOnBoard, locationAt} from '../location.ts';
import {count, offBoard, printLocation, tidy} from '../notation/notation.ts';
import {quote, type Refusal, refuse} from '../refusal.ts';
import {isModeName, modeNames, modes} from './modes.ts';
import {type BoardSize, fleetCells, type Rules, type Setup, type ShipKind} from './rules.ts';
import {weaponNames, weaponsOf} from './weapons.ts';

export const shortestSide = 4;
export const longestSide = 15;
export const mostShips = 15;
const mostIslands = 30;
export const mostUses = 9;
const mostMissiles = 999;
const longestShip = 8;
const longestShipName = 20;

/** By length. Ships of one length take the names in turn. */
const usualNames: readonly (readonly string[])[] = [
	[],
	['Patrol Boat'],
	['Destroyer'],
	['Cruiser', 'Submarine'],
	['Battleship'],
	['Aircraft Carrier'],
	['Dreadnought'],
	['Supercarrier'],
	['Leviathan'],
];

/** Without H, M, O and X, which stand for hits and misses. */
const shipLetters = 'ABCDEFGIJKLNPQRSTUVWYZ';

// Joiners stay, since Persian, the Indic scripts and emoji need them.
const unprintable = /(?![\u200c\u200d])[\p{C}\p{Zl}\p{Zp}]/gu;

/** These take up a column and show nothing, yet are not spaces to Unicode. */
export const blanks = /[\u2800\u3164\uffa0\u115f\u1160\u{1d159}]/gu;

/** A player's text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
	return text
		.replace(unprintable, '')
		.normalize('NFC')
		.replace(/\s+/g, ' ')
		.replace(/^[\p{M}\s\u200c\u200d]+/u, '')
		.trim();
}

function lengthsOf({fleet}: Setup): number[] {
	return fleet.map(({length}) => length).sort((a, b) => b - a);
}

/** All that changes how a game is played. The ships' names and order do not. */
function shapeOf(setup: Setup): string {
	const {rows, columns, apart, sinking, repeat, remembersShots, islands, missiles} = setup;
	return [
		`${rows}x${columns}`,
		lengthsOf(setup).join(''),
		apart && 'apart',
		sinking,
		repeat,
		!remembersShots && 'unmarked',
		...weaponsOf(setup).map((weapon) => `${weapon}${setup.weapons?.[weapon]}`),
		islands && `islands-${islands.map(printLocation).join('').toLowerCase()}`,
		missiles && `missiles${missiles}`,
	]
		.filter(Boolean)
		.join('-');
}

function isWithin(value: number, least: number, most: number): boolean {
	return Number.isInteger(value) && value >= least && value <= most;
}

function shipProblem({rows, columns, fleet}: Setup, {name, letter, length}: ShipKind): string | undefined {
	if (!isWithin(length, 1, longestShip)) {
		return `A ship may be from 1 to ${longestShip} cells long, not ${length}`;
	}

	if (name !== printable(name) || !/[\p{L}\p{S}]/u.test(name) || [...name].length > longestShipName) {
		return `A ship's name needs a letter, and at most ${longestShipName} characters, unlike ${quote(name)}`;
	}

	if (letter.length !== 1 || !shipLetters.includes(letter)) {
		return `${quote(letter)} cannot stand for a ship`;
	}

	if (fleet.some((other) => other.name.toLowerCase() === name.toLowerCase() && other.length !== length)) {
		return `Ships of different lengths cannot share the name ${quote(name)}`;
	}

	return length > Math.max(rows, columns)
		? `A ship of ${length} cells cannot fit on a board of ${rows}x${columns}`
		: undefined;
}

function islandsProblem(setup: Setup): string | undefined {
	const {islands = []} = setup;
	const outside = islands.find((island) => !isOnBoard(setup, island));
	if (outside) {
		return offBoard(setup, `The island ${printLocation(outside)}`).refused;
	}

	const {size} = cellSetOf(setup, islands);
	return size > mostIslands ? `A board may have up to ${mostIslands} islands, not ${size}` : undefined;
}

function armsProblem(setup: Setup): string | undefined {
	const {weapons = {}, missiles, remembersShots} = setup;
	const wrong = Object.values(weapons).find((uses) => !isWithin(uses ?? 0, 0, mostUses));
	if (wrong !== undefined) {
		return `A weapon may have up to ${mostUses} uses, not ${wrong}`;
	}

	if (missiles !== undefined && !isWithin(missiles, 1, mostMissiles)) {
		return `A game may have from 1 to ${mostMissiles} missiles, not ${missiles}`;
	}

	return weaponsOf(setup).length > 0 && !remembersShots
		? 'Weapons need rules that mark the shots, since they pass over the cells already fired at'
		: undefined;
}

function setupProblem(setup: Setup): string | undefined {
	const {rows, columns, fleet, apart} = setup;
	if (!isWithin(rows, shortestSide, longestSide) || !isWithin(columns, shortestSide, longestSide)) {
		return `A board may have from ${shortestSide} to ${longestSide} rows and columns, not ${rows}x${columns}`;
	}

	if (!isWithin(fleet.length, 1, mostShips)) {
		return `A fleet may have from 1 to ${mostShips} ships, not ${fleet.length}`;
	}

	// With half a cell of water all round, ships that are apart still may not overlap.
	const isTooLarge = apart
		? 2 * (fleetCells(setup) + fleet.length) > (rows + 1) * (columns + 1)
		: fleetCells(setup) > rows * columns - (setup.islands?.length ?? 0);
	const tooLarge = `The fleet's ${count(fleetCells(setup), 'cell')} cannot fit on a board of ${rows}x${columns}${apart ? ' with the ships apart' : ''}`;
	return fleet.map((kind) => shipProblem(setup, kind)).find(Boolean) ?? (isTooLarge ? tooLarge : undefined);
}

/** Gives rules that play alike one form: islands in reading order, and no field for what they do not have. */
function normalize({weapons, islands = [], missiles, ...plain}: Setup): Setup {
	const given = weaponsOf({...plain, weapons});
	const cells = [...cellSetOf(plain, islands)].sort((a, b) => a - b);
	return {
		...plain,
		...(given.length > 0 && {
			weapons: Object.fromEntries(given.map((weapon) => [weapon, weapons?.[weapon]])),
		}),
		...(cells.length > 0 && {islands: cells.map((cell) => locationAt(plain, cell))}),
		...(missiles !== undefined && {missiles}),
	};
}

/** Checks what needs no search. Whether a crowded fleet can be dealt is found out by dealing. */
export function parseRules(given: Setup): Rules | Refusal {
	const setup = normalize(given);
	const problem = setupProblem(setup) ?? islandsProblem(given) ?? armsProblem(given);
	const shape = shapeOf(setup);
	return problem
		? refuse(problem)
		: {...setup, key: modeNames.find((name) => shapeOf(modes[name]) === shape) ?? shape};
}

/** A mode's name, or the main facts of other rules: `9x7 4,3,3,2 apart armed islands`. */
export function titleOf({key}: Pick<Rules, 'key'>): string {
	if (isModeName(key)) {
		return key;
	}

	const [board, lengths = '', ...facts] = key.split('-');
	const isArmed = facts.some((fact) => weaponNames.some((weapon) => fact.startsWith(weapon)));
	return [
		board,
		[...lengths].join(),
		facts.includes('apart') && 'apart',
		isArmed && 'armed',
		facts.includes('islands') && 'islands',
	]
		.filter(Boolean)
		.join(' ');
}

/** Reads `9x7` as rows by columns, unchecked. */
export function parseBoard(text: string): BoardSize | Refusal {
	const [, rows, columns = rows] = /^(\d{1,4})(?: ?(?:[xх×*]|by) ?(\d{1,4}))?$/i.exec(tidy(text)) ?? [];
	return rows
		? {rows: Number(rows), columns: Number(columns)}
		: refuse(`${quote(text)} is not a board; give rows by columns, such as 9x7`);
}

/** Gives each name a letter of its own: one that it holds, where that is free. */
function withLetters(ships: readonly Omit<ShipKind, 'letter'>[]): ShipKind[] {
	const letters = new Map<string, string>();
	return ships.map(({name, length}) => {
		const folded = name.toUpperCase();
		const isFree = (letter: string): boolean =>
			shipLetters.includes(letter) && ![...letters.values()].includes(letter);
		const letter = letters.get(folded) ?? [...(folded.normalize('NFD') + shipLetters)].find(isFree) ?? 'S';
		letters.set(folded, letter);
		return {name, letter, length};
	});
}

/** Takes the number of ships off `2x Destroyer 4`, `2x4` or `Destroyer 4 (x2)`. */
function splitCount(part: string): {copies: number; ship: string} {
	const {copies = 1, ship = part} =
		(
			/^(?<copies>\d{1,2}) ?[xXх×*](?: |(?=\p{Lu}\p{Ll}|\d+$))(?<ship>.+)$/u.exec(part) ??
			/^(?<ship>(?:.*[ :=(])?\d+\)?) \(?[xXх×*] ?(?<copies>\d{1,2})\)?$/u.exec(part)
		)?.groups ?? {};
	return {copies: Number(copies), ship};
}

/** Reads `4,3,3,2` or `Carrier 5,2x Patrol Boat 2`, unchecked. */
export function parseFleet(text: string): ShipKind[] | Refusal {
	const whole = printable(text.replace(/[\uff00-\uffef\u3000]/g, tidy).replace(/\s/g, ' '));
	const parts = whole.split(/^[\d ]+$/.test(whole) ? ' ' : /[,;]/).map((part) => part.trim());
	const ships: Omit<ShipKind, 'letter'>[] = [];
	const unnamed = new Map<number, number>();
	const eachShip = parts
		.filter(Boolean)
		.map(splitCount)
		.flatMap(({copies, ship}) => new Array<string>(copies).fill(ship));
	for (const part of eachShip) {
		const [, given, digits] = /^(?:(.*?)[ :=(]+)?(\d{1,4})\)?$/.exec(part) ?? [];
		if (!digits) {
			return refuse(
				`${quote(part)} is not a ship; give its length, as in 4,3,3,2 or "Carrier 5,Patrol Boat 2"`,
			);
		}

		const length = Number(digits);
		const names = usualNames[length] ?? [];
		const earlier = unnamed.get(length) ?? 0;
		unnamed.set(length, earlier + (given ? 0 : 1));
		ships.push({name: given || (names[earlier % names.length] ?? 'Ship'), length});
	}

	return withLetters(ships);
}

/** A name that looks like a number of ships, such as `2x Tug`, is kept whole by a number before it. */
function printShipKind({name, length}: ShipKind): string {
	const text = `${name} ${length}`;
	return splitCount(text).ship === text ? text : `1x ${text}`;
}

/** As `parseFleet` reads it: the lengths alone, where those give the same names. */
export function printFleetSetup(fleet: readonly ShipKind[]): string {
	const lengths = fleet.map(({length}) => length).join();
	const unnamed = parseFleet(lengths);
	return Array.isArray(unnamed) && unnamed.every(({name}, ship) => name === fleet[ship]?.name)
		? lengths
		: fleet.map(printShipKind).join(', ');
}
