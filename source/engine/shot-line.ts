import {cellsOf} from './fleet.ts';
import {includesLocation, type Location} from './location.ts';
import {cellPattern, parseLocation, parseShipName, printLocation, tidy} from './notation.ts';
import {isRefusal, quote, type Refusal, refuse} from './refusal.ts';
import type {Rules, ShipKind} from './rules.ts';
import type {Shot} from './shot.ts';

const shotLine = new RegExp(`^(${cellPattern})[ :,;]+(.+)$`, 'i');
const sinking = /^(?:(?:hit[ .,!]*)?you sank my|(?:hit[ .,!]*(?:and )?)?s[ua]nk)(?:[ :,;]+(.*))?$/i;
const nameAndWreck = new RegExp(`^(.+?)[ ,;]+(${cellPattern}) ?(?:[-–—]|to) ?(${cellPattern})$`, 'i');
// The plain game's other result lines, which tell nothing about the fleet.
const closingLine = /^(?:game over$|guesses:|efficiency:|rank:|error:)/i;

const simpleAnswers = new Map<string, Shot['result']>([
	['miss', 'miss'],
	['hit', 'hit'],
	['already guessed', 'repeat'],
]);

/** A line without its `#` comment, tidied. */
export function withoutComment(line: string): string {
	return tidy(line.replace(/#.*/s, ''));
}

function parseWreck(
	rules: Rules,
	shot: Shot,
	{name, length}: ShipKind,
	ends: readonly [string, string],
): Shot | Refusal {
	const from = parseLocation(rules, ends[0]);
	const to = parseLocation(rules, ends[1]);
	if (isRefusal(from)) {
		return from;
	}

	if (isRefusal(to)) {
		return to;
	}

	const wreck = cellsOf({
		bow: {row: Math.min(from.row, to.row), column: Math.min(from.column, to.column)},
		direction: from.row === to.row ? 'across' : 'down',
		length,
	});
	const span = Math.abs(from.row - to.row) + Math.abs(from.column - to.column) + 1;
	return span === length && [from, to, shot.location].every((cell) => includesLocation(wreck, cell))
		? {...shot, wreck}
		: refuse(
				`The wreck of ${name} must be ${length} cells in a line through ${printLocation(shot.location)}`,
			);
}

/** Reads what a shot was told: `miss`, `hit`, `sunk Destroyer` or `sunk Destroyer C7-C8`. */
export function parseAnswer(rules: Rules, location: Location, text: string): Shot | Refusal {
	const answer = tidy(text).replace(/[ .!,;]+$/, '');
	const result = simpleAnswers.get(answer.toLowerCase());
	if (result) {
		return {location, result};
	}

	const sunk = sinking.exec(answer);
	if (!sunk) {
		return refuse(`${quote(text)} is not an answer; use miss, hit, or sunk and the ship's name`);
	}

	if (rules.sinking === 'silent') {
		return {location, result: 'hit'};
	}

	const told = sunk[1];
	if (!told) {
		return refuse(`Name the ship that sank, as in "sunk ${rules.fleet[0]?.name}"`);
	}

	const [, name = told, from, to] = nameAndWreck.exec(told) ?? [];
	const ship = parseShipName(rules, name);
	if (isRefusal(ship)) {
		return ship;
	}

	const shot: Shot = {location, result: 'sunk', ship: ship.index};
	return from && to ? parseWreck(rules, shot, ship.kind, [from, to]) : shot;
}

export function namesACell(line: string): boolean {
	return shotLine.test(withoutComment(line));
}

/** Reads `E5 miss` or the plain game's `E5: MISS`. A line that tells nothing gives nothing. */
export function parseShotLine(rules: Rules, line: string): Shot | Refusal | undefined {
	const text = withoutComment(line);
	if (text === '' || closingLine.test(text)) {
		return undefined;
	}

	const [, cell, answer] = shotLine.exec(text) ?? [];
	if (!cell || !answer) {
		return refuse(`${quote(line)} is not a shot; write a cell and its answer, such as "E5 miss"`);
	}

	const location = parseLocation(rules, cell);
	return isRefusal(location) ? location : parseAnswer(rules, location, answer);
}
