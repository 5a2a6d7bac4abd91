// Reads a class list: a name on each line, or a table as a school's system exports it.

import {stripVTControlCharacters} from 'node:util';
import {isSameName} from '../../../../common/player-names.ts';
import {lookalikeKeys, passesForTheGame} from '../../../../engine/accounts/similar-names.ts';
import type {CsvRow} from '../../../../engine/csv.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../../engine/refusal.ts';
import {blanks, printable} from '../../../../engine/rules/setup.ts';
import {isSamePerson, type ListedPupil, nameKey, wordsOf} from '../../classes/matching.ts';
import {hasPassForm} from '../../pass-form.ts';
import {bare, type Columns, columnsOf, wordList} from './headings.ts';
import {findLayout, type Layout, numberOrBullet} from './layout.ts';
import {longestFullName, mostPupils} from './limits.ts';

export type ClassList = {
	readonly pupils: readonly ListedPupil[];
	/** A sentence for each row that is no pupil's. */
	readonly passedOver: readonly string[];
};

type Entry = ListedPupil & {
	readonly row: CsvRow;
	/** It lacks a part of the name, or the comma between them. */
	readonly isPartial: boolean;
	/** Why it is no pupil's row. */
	readonly reason?: string;
};

/** Titles, repeated headers and notes may come on top of the names, but not this many. */
const mostLines = 5 * mostPupils;
const noNames = 'The file holds no names';
const tooMany = `A class list may have at most ${mostPupils} names`;

const groupWords = wordList('class form year grade period group total klasse classe clase');
const noteWords = [
	...groupWords,
	...wordList('register roster list points possible date average mean count sum teacher test teststudent'),
];
const notPupils =
	wordList(`teacher instructor organizer organiser ta aide administrator proctor staff observer guardian
	parent relative lehrer enseignant profesor false no inactive disabled tobedeleted withdrawn dropped`);

/** A pasted list may bring ruled lines and a Markdown code fence with it. */
const isWritten = (text: string): boolean =>
	/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text) && !text.startsWith('```');

/** Such as `Class 7A register`, `Total: 2` or `Student, Test`. */
function isNote(name: string): boolean {
	const words = wordsOf(name).map(bare);
	const isTitle = words.some((word) => groupWords.includes(word)) && /\d/.test(name);
	const telling = words.filter((word) => word !== 'student');
	return (
		/:|^#/.test(name) || isTitle || (telling.length > 0 && telling.every((word) => noteWords.includes(word)))
	);
}

function entryOf(row: CsvRow, columns: Columns): Entry {
	const cell = (index: number | undefined): string | undefined =>
		printable((row.fields[index ?? -1] ?? '').replace(blanks, ' ').replace(/\s/g, ' ')) || undefined;
	const short = (index: number | undefined): string | undefined => cell(index)?.slice(0, longestFullName);
	const parts = columns.name.map(cell);
	const name = parts.filter(Boolean).join(' ').replace(numberOrBullet, '');
	const standing = columns.standing?.find((index) => notPupils.includes(bare(row.fields[index] ?? '')));
	const entry = {
		row,
		name,
		schoolId: short(columns.schoolId)?.replace(/^(\d+)[.,]0$/, '$1'),
		address: short(columns.address)?.match(/.+@.+/)?.[0].toLowerCase(),
		className: short(columns.className),
		isPartial: parts.includes(undefined) || !name.includes(' '),
	};
	if (standing !== undefined) {
		return {...entry, reason: `is marked ${quote(row.fields[standing] ?? '')}`};
	}

	return isWritten(name) && !isNote(name) ? entry : {...entry, reason: 'is no name'};
}

/** A file may have several tables, each under a header of its own. */
function readEntries({rows, header, columns: first}: Layout, chosen: readonly string[]): Entry[] {
	const written = rows.filter(({fields}) => isWritten(fields.join('')));
	const cellCount = ({fields}: CsvRow): number => fields.filter(Boolean).length;
	const isTable = header ? cellCount(header) > 1 : first.name.length > 1;
	const headings = first.name.map((index) => header?.fields[index]);
	const headed = (row: CsvRow | undefined): Columns | undefined =>
		header && row && headings.every((heading) => heading && row.fields.includes(heading))
			? columnsOf(row.fields, chosen)
			: undefined;
	let columns = first;
	return written.flatMap((row, index) => {
		const next = row.line < (header?.line ?? 0) ? undefined : headed(row);
		if (next || row === header) {
			columns = next ?? columns;
			return [];
		}

		const isAbove = header ? row.line < header.line : isTable && index === 0 && cellCount(row) === 1;
		const isTitle = isAbove || (isTable && cellCount(row) === 1 && headed(written[index + 1]));
		return isTitle ? {row, name: '', isPartial: true, reason: 'is a title'} : entryOf(row, columns);
	});
}

/** Row numbers identify nobody, nor does an address that a family shares. */
function withoutFalseIds(entries: readonly Entry[]): Entry[] {
	const pupils = entries.filter(({reason}) => reason === undefined);
	const areRowNumbers = pupils.every(({schoolId}, index) => schoolId === String(index + 1));
	const sharedOf = (field: 'schoolId' | 'address'): Set<string | undefined> => {
		const owners = new Map(pupils.map((pupil) => [pupil[field], nameKey(pupil.name)]));
		return new Set(
			pupils.filter((pupil) => owners.get(pupil[field]) !== nameKey(pupil.name)).map((pupil) => pupil[field]),
		);
	};
	const [ids, addresses] = [sharedOf('schoolId'), sharedOf('address')];
	return entries.map((entry) => ({
		...entry,
		schoolId: areRowNumbers || ids.has(entry.schoolId) ? undefined : entry.schoolId,
		address: addresses.has(entry.address) ? undefined : entry.address,
	}));
}

/** Passes over what only the other rows show to be no further pupil. */
function compared(entries: readonly Entry[]): Entry[] {
	const pupils = entries.filter(({reason}) => reason === undefined);
	const isKnown = ({schoolId, address}: Entry): boolean => Boolean(schoolId ?? address);
	const areMostWhole =
		pupils.filter((entry) => isKnown(entry) && !entry.isPartial).length >= pupils.length / 2;
	const isStray = (entry: Entry): boolean =>
		areMostWhole && !entry.reason && entry.isPartial && !isKnown(entry);
	const judged = entries.map((entry) =>
		isStray(entry) ? {...entry, reason: 'has no whole name, id or address'} : entry,
	);
	return withoutFalseIds(judged).map((entry, index, all) => {
		const earlier = all.slice(0, index).find((other) => !other.reason && isSamePerson(other, entry));
		return earlier && !entry.reason ? {...entry, reason: `repeats line ${earlier.row.line}`} : entry;
	});
}

/** A phrase for each pupil whom nothing tells from an earlier one. */
function twinsAmong(pupils: readonly Entry[]): string[] {
	const seen = new Map<string, Entry>();
	return pupils.flatMap((pupil) => {
		const {row, name, className} = pupil;
		const looks = lookalikeKeys(name).map((look) => `${className} ${look}`);
		const first = looks.map((look) => seen.get(look)).find(Boolean);
		for (const look of looks) {
			seen.set(look, pupil);
		}

		if (!first || isSamePerson(first, pupil) === false) {
			return [];
		}

		return isSameName(first.name, name)
			? `lines ${first.row.line} and ${row.line} are each ${quote(first.name)}`
			: `${quote(first.name)} on line ${first.row.line} looks like ${quote(name)} on line ${row.line}`;
	});
}

function problemWith({row: {line}, name, className}: Entry): string | undefined {
	if (`${name} ${className}`.includes('\uFFFD')) {
		return `Line ${line} is not in UTF-8; save the file as "CSV UTF-8", or name its encoding, as in --encoding windows-1252`;
	}

	if (name.length > longestFullName) {
		return `Line ${line} is too long for a name; the most is ${longestFullName} characters`;
	}

	if (hasPassForm(name)) {
		return `The name on line ${line} holds what looks like a pass, which everybody would see. Take that out`;
	}

	return passesForTheGame(name)
		? `${quote(name)} on line ${line} could be taken for one of the game's own words, so nobody was imported. Change it, or add an initial`
		: undefined;
}

function problemOf(pupils: readonly Entry[]): string | undefined {
	if (pupils.length === 0 || pupils.length > mostPupils) {
		return pupils.length === 0 ? noNames : tooMany;
	}

	const problem = pupils.map(problemWith).find(Boolean);
	const twins = problem ? [] : twinsAmong(pupils);
	return twins.length > 0
		? `Two pupils cannot share a name, so nobody was imported: ${twins.slice(0, 10).join('; ')}. Add an initial or an id to tell them apart`
		: problem;
}

/** `chosen` are the headings or the numbers of the name's columns, where that is not plain. */
export function parseClassList(text: string, chosen: readonly string[] = []): ClassList | Refusal {
	const written = text.match(/[\p{L}\p{N}\p{Extended_Pictographic}].*/gu)?.length ?? 0;
	if (written === 0 || written > mostLines) {
		return refuse(written === 0 ? noNames : tooMany);
	}

	const layout = findLayout(stripVTControlCharacters(text).trimEnd(), chosen);
	if (isRefusal(layout)) {
		return layout;
	}

	const entries = compared(readEntries(layout, chosen));
	const pupils = entries.filter(({reason}) => reason === undefined);
	const problem = problemOf(pupils);
	if (problem) {
		return refuse(problem);
	}

	return {
		pupils: pupils.map(({name, schoolId, address, className}) => ({name, schoolId, address, className})),
		passedOver: entries.flatMap(({row, name, reason}) =>
			reason
				? `Line ${row.line} was passed over: ${quote(name || row.fields.join(' ').trim())} ${reason}.`
				: [],
		),
	};
}
