// Reads a class list: a name on each line, or a table as a school's system exports it.

import {longestFullName, mostPupils} from '../../../../admin/lesson-limits.ts';
import {isSameName} from '../../../../common/player-names.ts';
import {NameSet, passesForTheGame} from '../../../../engine/accounts/similar-names.ts';
import {parseCsv, splitCsvLine} from '../../../../engine/csv.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {isRefusal, listChoices, quote, refuse} from '../../../../engine/refusal.ts';
import {blanks, printable} from '../../../../engine/rules/setup.ts';

type Line = {readonly line: number; readonly name: string};

/** Headings without their case, spaces and punctuation, the likeliest first. */
const headings = {
	whole: [
		'fullname',
		'studentname',
		'pupilname',
		'student',
		'pupil',
		'displayname',
		'name',
		'names',
		'students',
		'pupils',
	],
	first: ['firstname', 'givenname', 'forename', 'studentfirstname', 'first'],
	last: ['lastname', 'surname', 'familyname', 'studentlastname', 'last'],
};
const numberOrBullet = /^(\d{1,4}[.):]?\s+|\d{1,4}[.)]|[-*•–·]\s*)/;

/** Titles, repeated headers and notes may come on top of the names, but not this many. */
const mostLines = 5 * mostPupils;
const noNames = 'The file holds no names';
const tooMany = `A class list may have at most ${mostPupils} names`;

const bare = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A pasted list may bring ruled lines and a Markdown code fence with it. */
const isName = (text: string): boolean =>
	/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text) && !text.startsWith('```');

/** The columns that hold a pupil's name, if a row is a header that has them. */
function nameColumnsIn(fields: readonly string[], column: string | undefined): number[] | undefined {
	const find = (choices: readonly string[]): number =>
		choices.map((choice) => fields.map(bare).indexOf(choice)).find((index) => index >= 0) ?? -1;
	const choices =
		column === undefined
			? [
					[find(headings.first), find(headings.last)],
					[find(headings.whole), find(headings.last)],
					[find(headings.whole)],
				]
			: [[find([bare(column)])]];
	// Beside a surname, a column that is just called Name holds the first name.
	const isPlain = (indexes: readonly number[]): boolean =>
		indexes !== choices[1] || bare(fields[indexes[0] ?? -1] ?? '') === 'name';
	return choices.find((indexes) => !indexes.includes(-1) && isPlain(indexes));
}

/** With no header, each line is one name. A comma may be part of it, as in `Okafor, Ada`. */
function readPlainList(text: string): Line[] | Refusal {
	const rows = text
		.split(/\r\n?|\n/)
		.flatMap((line, index) =>
			isName(line) && !/^"?sep=/i.test(line)
				? {line: index + 1, fields: splitCsvLine(line).filter(Boolean), text: line}
				: [],
		);
	const isTable = ({fields, text: line}: (typeof rows)[number]): boolean =>
		fields.length > 2 ||
		(fields.length === 2 &&
			(!/^\P{N}+, \P{N}+$/u.test(line.trim().replace(numberOrBullet, '')) || line.includes('@')));
	const table = rows.find(isTable);
	return table
		? refuse(
				`No column is plainly the name; choose one of ${listChoices(table.fields.slice(0, 12).map(quote))} with --column`,
			)
		: rows.map(({line, fields}) => ({line, name: fields.join(', ').replace(numberOrBullet, '')}));
}

function readNames(text: string, column: string | undefined): Line[] | Refusal {
	const rows = parseCsv(text, (fields) => nameColumnsIn(fields, column) !== undefined);
	if (isRefusal(rows)) {
		return rows;
	}

	const [header, ...body] = rows;
	const columns = header && nameColumnsIn(header.fields, column);
	if (!header || !columns) {
		return column === undefined
			? readPlainList(text)
			: refuse(`The file has no column called ${quote(column)}`);
	}

	// Under a lone heading, a comma is part of the name.
	const nameIn = (fields: readonly string[]): string =>
		header.fields.length === 1
			? fields.filter(Boolean).join(', ').replace(numberOrBullet, '')
			: columns.map((index) => fields[index] ?? '').join(' ');
	return body
		.filter(({fields}) => fields.join() !== header.fields.join())
		.map(({line, fields}) => ({line, name: nameIn(fields)}));
}

/** A phrase for each name that could be taken for an earlier one. */
function twinsAmong(pupils: readonly Line[]): string[] {
	const seen = new NameSet();
	return pupils.flatMap(({line, name}) => {
		const alike = seen.find(name);
		const first = pupils.find((pupil) => pupil.name === alike);
		if (!first) {
			seen.add(name);
			return [];
		}

		return isSameName(first.name, name)
			? `lines ${first.line} and ${line} are each ${quote(first.name)}`
			: `${quote(first.name)} on line ${first.line} looks like ${quote(name)} on line ${line}`;
	});
}

function problemOf(pupils: readonly Line[]): string | undefined {
	const garbled = pupils.find(({name}) => name.includes('\uFFFD'));
	const overlong = pupils.find(({name}) => name.length > longestFullName);
	if (garbled) {
		return `Line ${garbled.line} is not in UTF-8; save the file as "CSV UTF-8", or name its encoding, as in --encoding windows-1252`;
	}

	if (overlong) {
		return `Line ${overlong.line} is too long for a name; the most is ${longestFullName} characters`;
	}

	const reserved = pupils.find(({name}) => passesForTheGame(name));
	if (reserved) {
		return `${quote(reserved.name)} on line ${reserved.line} could be taken for one of the game's own words, so nobody was imported. Change it, or add an initial`;
	}

	const twins = twinsAmong(pupils);
	return twins.length > 0
		? `Two pupils cannot share a name, so nobody was imported: ${twins.slice(0, 10).join('; ')}. Add an initial to tell them apart`
		: undefined;
}

/** The pupils' whole names. `column` is the heading of the names, where that is not plain. */
export function parseClassList(text: string, column?: string): string[] | Refusal {
	const written = text.match(/[\p{L}\p{N}\p{Extended_Pictographic}].*/gu)?.length ?? 0;
	if (written === 0 || written > mostLines) {
		return refuse(written === 0 ? noNames : tooMany);
	}

	const lines = readNames(text.trimEnd(), column);
	if (isRefusal(lines)) {
		return lines;
	}

	const pupils = lines
		.map(({line, name}) => ({line, name: printable(name.replace(blanks, ' ').replace(/\s/g, ' '))}))
		.filter(({name}) => isName(name));
	if (pupils.length === 0 || pupils.length > mostPupils) {
		return refuse(pupils.length === 0 ? noNames : tooMany);
	}

	const problem = problemOf(pupils);
	return problem ? refuse(problem) : pupils.map(({name}) => name);
}
