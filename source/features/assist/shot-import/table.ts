import type {CsvRow} from '../../../engine/csv.ts';
import type {Shot} from '../../../engine/game/shot.ts';
import {parseLocation, tidy} from '../../../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {parseAnswer, parseVerdict} from './answer.ts';
import {type Entry, type Line, refuseLine} from './line.ts';
import {parseSounding} from './sounding.ts';

/** The headings of each column, best first: `shot` is the cell only where nothing else is. */
const headings = {
	cell: ['cell', 'coordinate', 'coord', 'square', 'target', 'position', 'location', 'guess', 'shot', 'move'],
	row: ['row'],
	column: ['column', 'col'],
	result: ['result', 'outcome', 'answer', 'response', 'status', 'hitmiss', 'hitormiss'],
	ship: ['ship', 'shipname', 'name', 'boat', 'vessel'],
	sunk: ['sunk', 'sank', 'shipsunk', 'sunkship'],
	wreck: ['wreck'],
	turn: ['turn', 'number', 'no', 'n', 'shot', 'move'],
	player: ['player', 'shooter', 'side', 'who'],
	game: ['gameid', 'game', 'gamenumber', 'gameno', 'matchid', 'match'],
};
type Heading = keyof typeof headings;

const blank = /^(?:|[-–—]+|none|n\/?a|null|no|false|0)$/i;
/** A first field that begins with `#`, unless it is a spreadsheet's error, such as `#N/A`. */
const comment = /^#(?![A-Z][A-Z/0]+[!?]?$)/;
const yes = /^(?:yes|y|true|1|x)$/i;

/** The index of a heading's column, or -1. */
function placeOf(header: readonly string[], heading: Heading): number {
	const names = header.map((field) =>
		tidy(field)
			.toLowerCase()
			.replace(/[^a-z]/g, ''),
	);
	const places = headings[heading].map((choice) =>
		names.findIndex((name) => name === choice || name === `${choice}s`),
	);
	return places.find((place) => place >= 0) ?? -1;
}

/** A header has a column of results, and one of cells or two of rows and columns. */
export function isHeader(fields: readonly string[]): boolean {
	const has = (heading: Heading): boolean => placeOf(fields, heading) >= 0;
	return !/^#./.test(fields[0] ?? '') && has('result') && (has('cell') || (has('row') && has('column')));
}

function parseRow(rules: Rules, field: (heading: Heading) => string): Shot | Refusal {
	const cell = field('row') && field('column') ? `${field('row')} ${field('column')}` : field('cell');
	const sounding = parseSounding(rules, `${cell} ${field('result')}`);
	if (sounding) {
		return sounding;
	}

	const location = parseLocation(rules, cell);
	const verdict = parseVerdict(rules, field('result'));
	const sunk = blank.test(field('sunk')) ? undefined : field('sunk');
	const ship = [verdict?.rest, field('ship'), sunk?.replace(yes, '')].find(
		(name) => name && !blank.test(name),
	);
	const answer =
		verdict?.result === 'hit' || verdict?.result === 'sunk'
			? [sunk ? 'sunk' : verdict.result, ship, field('wreck').replace(blank, '')].join(' ')
			: field('result');
	return isRefusal(location) ? location : parseAnswer(rules, location, answer);
}

/** A ruled line, a comment, or the header again. */
function isFiller(fields: readonly string[]): boolean {
	const [first = ''] = fields;
	return /^[-:= ]*$/.test(fields.join('')) || comment.test(first) || isHeader(fields);
}

export function readTable(
	rules: Rules,
	[first, ...rows]: readonly CsvRow[],
	lines: readonly Line[],
): Entry[] | Refusal {
	const header = first?.fields ?? [];
	const places = new Map((Object.keys(headings) as Heading[]).map((name) => [name, placeOf(header, name)]));
	const seen = {player: new Set<string>(), game: new Set<string>()};
	const entries: Entry[] = [];
	for (const {line: number, fields} of rows.filter((row) => !isFiller(row.fields))) {
		const line = lines[number - 1] as Line;
		const field = (heading: Heading): string => tidy(fields[places.get(heading) ?? -1] ?? '');
		// A spreadsheet's merged cell leaves all but its first row empty.
		const mixed = (['game', 'player'] as const).find(
			(name) => field(name) && seen[name].add(field(name).toLowerCase()).size > 1,
		);
		const shot = fields.slice(header.length).some(Boolean)
			? refuse(`${quote(line.text)} has more fields than the header's ${header.length}`)
			: parseRow(rules, field);
		if (isRefusal(shot)) {
			return refuseLine(line, shot);
		}

		if (mixed) {
			return refuseLine(
				line,
				refuse(`the table holds more than one ${mixed}'s shots; keep only one ${mixed}'s`),
			);
		}

		entries.push({
			line,
			shot,
			turn: /^\d+(?:\.0*)?$/.test(field('turn')) ? Number(field('turn')) : undefined,
		});
	}

	return entries;
}
