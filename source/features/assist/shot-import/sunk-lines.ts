import {type Evidence, namesakes} from '../../../engine/game/shot.ts';
import {tidy} from '../../../engine/notation/notation.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {parseVerdict} from './answer.ts';

import {type Line, namesACell, withoutComment} from './line.ts';
import {namesOf, parseShips} from './ship-names.ts';

// What the plain game prints under its board.
const afloatLine = /^Afloat: (.+)$/i;
const idleLine = /^(?:Fired \d+|Fleet:) /;

/** Whether a line beside a grid tells which ships have sunk, and not of a shot. */
export function isGridNote(rules: Rules, line: string): boolean {
	const text = withoutComment(line);
	const isSinking = parseVerdict(rules, text)?.result === 'sunk' && !namesACell(rules, text);
	return isSinking || afloatLine.test(text) || idleLine.test(text);
}

/** The sunk ships that follow from `Afloat: 2 ships`, or from a list of those afloat. */
function parseAfloat(rules: Rules, text: string): number[][] | Refusal {
	const [, number] = /^(\d+) ships?$/.exec(text) ?? [];
	if (number === undefined) {
		return shipsLeftOut(rules, text.split(/, ?/));
	}

	if (number === '0') {
		return shipsLeftOut(rules, []);
	}

	return rules.sinking === 'silent' ? [] : refuse('name the ships that are afloat, or those that have sunk');
}

/** The ships that are not among these, which are each given like `Destroyer (2)`. */
function shipsLeftOut(rules: Rules, afloat: readonly string[]): number[][] | Refusal {
	const sunk = new Set(rules.fleet.keys());
	for (const part of afloat) {
		const [, name = part, length] = /^(.+) \((\d+)\)$/.exec(part) ?? [];
		const ships = parseShips(rules, name);
		if (isRefusal(ships)) {
			return ships;
		}

		const ship = ships.find((other) => sunk.has(other)) ?? -1;
		if (!sunk.delete(ship) || (length && Number(length) !== rules.fleet[ship]?.length)) {
			return refuse(`${quote(part)} does not fit the ${rules.key} fleet; choose another --mode or --fleet`);
		}
	}

	return [...sunk].map((ship) => namesakes(rules, ship));
}

/** The ships that `sunk Destroyer` or `Sunk: Cruiser, 2` tells of. */
function parseSunk({rules, shots}: Evidence, text: string): number[][] | Refusal {
	const rest = parseVerdict(rules, text)?.rest;
	if (!rest) {
		return refuse('beside a grid, give the name or length of the ship that sank, or mark its cells with #');
	}

	const whole = parseShips(rules, rest);
	const sunk = isRefusal(whole)
		? rest.split(/ ?[,;] ?(?:and )?| and /).map((name) => parseShips(rules, name))
		: [whole];
	const isNamedElsewhere = (ship: number): boolean =>
		shots.some((shot) => shot.ship === ship || shot.among?.includes(ship));
	const checked = sunk.map((ships) =>
		!isRefusal(ships) && namesOf(rules, ships).length > 1 && ships.some(isNamedElsewhere)
			? refuse(`${quote(rest)} could be ${listChoices(namesOf(rules, ships))}; say which`)
			: ships,
	);
	return checked.find(isRefusal) ?? (checked as number[][]);
}

/** For each ship that the notes give as sunk, the ships that it may be. A list of those afloat overrides the other notes. */
export function parseGridNotes(evidence: Evidence, notes: readonly Line[]): number[][] | Refusal {
	const named: number[][] = [];
	let unlisted: number[][] | undefined;
	for (const {number, text} of notes.filter((note) => !idleLine.test(tidy(note.text)))) {
		const [, afloat] = afloatLine.exec(tidy(text)) ?? [];
		const sunk = afloat ? parseAfloat(evidence.rules, afloat) : parseSunk(evidence, withoutComment(text));
		if (isRefusal(sunk)) {
			return refuse(`line ${number}: ${sunk.refused}`);
		}

		if (afloat) {
			unlisted = sunk;
		} else {
			named.push(...sunk);
		}
	}

	const isAfloat = (ships: readonly number[]): boolean =>
		!unlisted?.flat().some((ship) => ships.includes(ship));
	if (!unlisted || evidence.rules.sinking === 'silent') {
		return named;
	}

	return named.some(isAfloat) ? refuse('A ship is given both as sunk and as afloat') : unlisted;
}
