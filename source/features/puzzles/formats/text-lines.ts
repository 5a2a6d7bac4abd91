import {isBoatsId} from './boats.ts';
import {isSymbol} from './symbols.ts';

/** What one line of typed text holds. A `gap` is an empty line or a title. */
export type TextLine = {readonly number: number} & (
	| {readonly kind: 'gap'}
	| {readonly kind: 'fleet'; readonly text: string}
	| {readonly kind: 'counts'; readonly words: readonly string[]}
	| {
			readonly kind: 'row';
			readonly label: string;
			readonly counts: readonly string[];
			readonly cells: string;
			/** The cells are all that stood between two bars, blanks included. */
			readonly isBoxed?: boolean;
	  }
);

/** Neither the largest fleet nor a row of the largest board is this long, even in a padded table. */
const longestLine = 320;

/** The compass letters that can stand together in a row. Any other run of them is a word. */
const compassShip = /\b(?:w?m*e|w?m+|n|s)\b/gi;
const boxedRow = /^ *(?:([A-Z]) *)?(?:(\d+|\?) *)?[|│┃║]([^|│┃║,;\t]{2,})[|│┃║] *(?:(\d+|\?) *)?$/;

const isCount = (word: string): boolean => /^[\d?]+$/.test(word);

/** Parts the fields of a table's row by spaces. Where no cell is a dot, an empty field is an unknown cell. */
function withoutSeparators(line: string): string {
	const fields = line
		.replace(/^ *[|│┃║](.*)[|│┃║] *$/, '$1')
		.split(/[,;\t|│┃║]/)
		.map((field) => field.replaceAll('"', '').trim());
	const filled = fields.filter(Boolean);
	const numbers = filled.filter(isCount).length;
	const isSparseRow =
		fields.length > 2 && numbers === 1 && filled.every((field) => /^(\d\d?|[^.])$/.test(field));
	if (!isSparseRow) {
		return filled.join(' ');
	}

	const count = fields.findIndex(isCount);
	const isOnLeft = count < fields.length - count - 1;
	return (isOnLeft ? fields.slice(count) : fields.slice(0, count + 1)).map((field) => field || '.').join(' ');
}

/** A row with a slip in it must be reported, and a title such as `No. 12` passed over. */
function isRow(text: string): boolean {
	const cells = text.replace(compassShip, (ship) => '#'.repeat(ship.length));
	const characters = [...cells.replaceAll(' ', '')];
	const symbols = characters.filter(isSymbol).length;
	const hasWord = (cells.match(/\p{L}{2,}/gu) ?? []).some((word) => ![...word].every(isSymbol));
	return symbols >= (hasWord ? 4 : 2) && symbols * 2 >= characters.length;
}

function readBoxedRow(raw: string, number: number): TextLine | undefined {
	const [, label = '', left, cells, right] = boxedRow.exec(raw) ?? [];
	const counts = [left, right].filter((count) => count !== undefined);
	return cells && counts.length > 0 && (cells.trim().length < 2 || isRow(cells))
		? {number, kind: 'row', label, counts, cells, isBoxed: true}
		: undefined;
}

function readLine(raw: string, number: number): TextLine {
	const fleet = /^[\s"*#|]*(?:fleet|ships)\b(?=[*"]* ?[:=]|\W*\d)\W*(\w.*)$/i.exec(raw)?.[1];
	if (fleet) {
		return {number, kind: 'fleet', text: fleet};
	}

	const line = withoutSeparators(raw.replace(/^\s*col(umn)?s\s*[:=]?/i, '')).replace(/\s+/g, ' ');
	const words = line.split(' ');
	if (words.every(isCount)) {
		return {number, kind: 'counts', words};
	}

	const [, label = '', left, cells = '', right] =
		/^(?:([A-Z])[:)]? )?(\d+|\?)?(.*?)[ :=]*(\d+|\?)?$/.exec(line) ?? [];
	const counts = [left, right].filter((count) => count !== undefined);
	return isRow(isSymbol(label) ? label + cells : cells) && !isBoatsId(raw.trim())
		? {number, kind: 'row', label, counts, cells}
		: {number, kind: 'gap'};
}

/** The lines that a table is ruled with are left out. */
export function readLines(text: string): TextLine[] {
	return text.split('\n').flatMap((line, index): TextLine | [] => {
		if (line.length > longestLine || line.trim() === '') {
			return {number: index + 1, kind: 'gap'};
		}

		const isRule = /^[-=_+|:\s─-╿]*$/.test(line) && /[-=_─-╿]/.test(line);
		return isRule ? [] : (readBoxedRow(line, index + 1) ?? readLine(line, index + 1));
	});
}
