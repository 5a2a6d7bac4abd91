import type {Ship} from '../fleet/fleet.ts';
import type {Placement} from '../fleet/placement.ts';
import type {Location} from '../location.ts';
import {isRefusal, quote, type Refusal, refuse} from '../refusal.ts';
import type {Rules, ShipKind} from '../rules/rules.ts';
import {cellPattern, count, parseLocation, parseShipName, printLocation, tidy} from './notation.ts';

/** From the cell that was named towards the ship's other end. */
type Heading = readonly [rows: number, columns: number];

const headings: readonly (readonly [words: RegExp, heading: Heading])[] = [
	[/^(across|a|horizontal(ly)?|horiz|h|right|r|east|e)$/i, [0, 1]],
	[/^(down|d|vertical(ly)?|vert|v|south|s)$/i, [1, 0]],
	[/^(left|l|west|w)$/i, [0, -1]],
	[/^(up|u|north|n)$/i, [-1, 0]],
];

const gap = '[ :,;]+';
const lead = `^(?:(.+?)(?: \\(\\d\\))?(?: at| from| on)?${gap})?`;
/** A name, a cell, and then a second cell, a heading, or for a ship of one cell nothing. */
const forms = [
	new RegExp(`${lead}(${cellPattern})(?: ?[-–—] ?| to |${gap})(${cellPattern})$`, 'i'),
	new RegExp(`${lead}(${cellPattern})${gap}([a-z]+)$`, 'i'),
	new RegExp(`${lead}(${cellPattern})$`, 'i'),
];

/** By its name or letter, or by a word of its name that no other has: `Carrier`. */
function kindNamed(rules: Rules, name: string): ShipKind | Refusal {
	const named = parseShipName(rules, name);
	const [first, ...others] = rules.fleet.filter((kind) =>
		kind.name.toLowerCase().split(' ').includes(name.toLowerCase()),
	);
	if (!isRefusal(named)) {
		return named.kind;
	}

	return first && others.every((other) => other.name === first.name) ? first : named;
}

function between(a: Location, b: Location): Placement {
	return {
		bow: {row: Math.min(a.row, b.row), column: Math.min(a.column, b.column)},
		direction: a.row === b.row ? 'across' : 'down',
	};
}

function lay(rules: Rules, kind: ShipKind, from: Location, rest: string | undefined): Placement | Refusal {
	const heading = rest === undefined ? undefined : headings.find(([words]) => words.test(rest))?.[1];
	const reach = kind.length - 1;
	if (heading || (rest === undefined && reach === 0)) {
		const [rows, columns] = heading ?? [0, 0];
		return between(from, {row: from.row + rows * reach, column: from.column + columns * reach});
	}

	if (rest === undefined || !/\d/.test(rest)) {
		return refuse(`Say which way ${kind.name} lies from ${printLocation(from)}: across or down`);
	}

	const to = parseLocation(rules, rest);
	if (isRefusal(to)) {
		return to;
	}

	const [rows, columns] = [Math.abs(to.row - from.row), Math.abs(to.column - from.column)];
	return rows * columns === 0 && rows + columns === reach
		? between(from, to)
		: refuse(
				`${kind.name} takes ${count(kind.length, 'cell')} in a line, unlike ${printLocation(from)}-${printLocation(to)}`,
			);
}

function readForm(rules: Rules, name: string, cell: string, rest: string | undefined): Ship | Refusal {
	const kind = kindNamed(rules, name);
	const from = parseLocation(rules, cell);
	if (isRefusal(kind)) {
		return kind;
	}

	const placement = isRefusal(from) ? from : lay(rules, kind, from, rest);
	return isRefusal(placement) ? placement : {...kind, ...placement, sunk: false};
}

/** Reads `Destroyer B2 across`, `Cruiser J1-J3`, `Carrier: A 1 H` and the like as a ship, unchecked. */
export function parsePlacement(rules: Rules, text: string): Ship | Refusal {
	const line = tidy(text)
		.replace(/^(place|put) (the |my )?/i, '')
		.replace(/\.$/, '');
	const readings = forms.flatMap((form) => {
		const [, name, cell, rest] = form.exec(line) ?? [];
		return name && cell ? [readForm(rules, name, cell, rest)] : [];
	});
	const example = `${rules.fleet[0]?.name} B2 across`;
	return (
		readings.find((reading) => !isRefusal(reading)) ??
		readings[0] ??
		refuse(`${quote(text)} is not a placement; type random, or a line such as "${example}"`)
	);
}
