import type {Shot} from '../game/shot.ts';
import {parseLocation, tidy} from '../notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../refusal.ts';
import type {Rules} from '../rules/rules.ts';
import {parseAnswer, parseVerdict} from './answer.ts';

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
};
type Heading = keyof typeof headings;

const delimiters = [',', ';', '\t', '|'];
const blank = /^(?:|[-–—]+|none|n\/?a|null|no|false|0)$/i;
/** But not a spreadsheet's error, such as `#N/A`, in a row's first field. */
const comment = /^#(?![A-Z][A-Z/0]+[!?]?[,;| ])/;
const yes = /^(?:yes|y|true|1|x)$/i;

/** What a table's header says of the lines below it. */
export type TableShape = {
	readonly delimiter: string;
	readonly width: number;
	readonly places: Readonly<Partial<Record<Heading, number>>>;
};

export type TableRow = {readonly shot: Shot; readonly turn: number | undefined; readonly player: string};

function splitFields(line: string, delimiter: string): string[] {
	const fields = [''];
	for (const [index, part] of line.split('"').entries()) {
		const [first = '', ...others] = index % 2 === 0 ? part.split(delimiter) : [part];
		fields.push(`${fields.pop()}${first}`, ...others);
	}

	return fields.map(tidy);
}

/** Gives nothing unless the line heads a column of results, and one of cells or two of rows and columns. */
export function parseHeader(line: string): TableShape | undefined {
	for (const delimiter of delimiters) {
		const names = splitFields(line, delimiter).map((field) => field.toLowerCase().replace(/[^a-z]/g, ''));
		const placeOf = (choices: readonly string[]): number | undefined =>
			choices
				.map((choice) => names.findIndex((name) => name === choice || name === `${choice}s`))
				.find((place) => place >= 0);
		const places: Partial<Record<Heading, number>> = Object.fromEntries(
			Object.entries(headings).map(([heading, choices]) => [heading, placeOf(choices)]),
		);
		const isSplit = places.row !== undefined && places.column !== undefined;
		if (places.result !== undefined && (isSplit || places.cell !== undefined)) {
			return {delimiter, width: names.length, places: isSplit ? {...places, cell: undefined} : places};
		}
	}

	return undefined;
}

/** Gives nothing for a row that is empty, a rule, a comment or the header again. */
export function parseTableRow(rules: Rules, shape: TableShape, line: string): TableRow | Refusal | undefined {
	const {delimiter, width, places} = shape;
	const fields = splitFields(line, delimiter);
	if (fields.every((field) => /^[-:= ]*$/.test(field)) || comment.test(tidy(line)) || parseHeader(line)) {
		return undefined;
	}

	if (fields.slice(width).some(Boolean)) {
		return refuse(`${quote(line)} has more fields than the header's ${width}`);
	}

	const field = (heading: Heading): string => fields[places[heading] ?? -1] ?? '';
	const location = parseLocation(
		rules,
		places.cell === undefined ? `${field('row')} ${field('column')}` : field('cell'),
	);
	if (isRefusal(location)) {
		return location;
	}

	const verdict = parseVerdict(rules, field('result'));
	const sunk = blank.test(field('sunk')) ? undefined : field('sunk');
	const ship = [verdict?.rest, field('ship'), sunk?.replace(yes, '')].find(
		(name) => name && !blank.test(name),
	);
	const answer =
		verdict?.result === 'hit' || verdict?.result === 'sunk'
			? [sunk ? 'sunk' : verdict.result, ship, field('wreck').replace(blank, '')].join(' ')
			: field('result');
	const shot = parseAnswer(rules, location, answer);
	const turn = /^\d+(?:\.0*)?$/.test(field('turn')) ? Number(field('turn')) : undefined;
	return isRefusal(shot) ? shot : {shot, turn, player: field('player').toLowerCase()};
}
