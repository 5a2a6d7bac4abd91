import assert from 'node:assert/strict';
import fc from 'fast-check';
import {cellIndex, isOnBoard} from '../../../source/engine/location.ts';
import {printRow} from '../../../source/engine/notation/notation.ts';
import {isRefusal} from '../../../source/engine/refusal.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import type {Rules} from '../../../source/engine/rules/rules.ts';
import {parseShotList} from '../../../source/features/assist/shot-import/list.ts';
import {readPosition} from '../../../source/solver/position/position.ts';
import {soup} from './inputs.ts';

type Grid = {readonly rules: Rules; readonly marks: readonly string[]; readonly text: string};

const meanings: Readonly<Record<string, string>> = {M: 'miss', o: 'miss', H: 'hit', x: 'hit', '#': 'hit'};

/** A board of any size and marks, as a person, a spreadsheet or the plain game would write it. */
function grids(): fc.Arbitrary<Grid> {
	const side = fc.integer({min: 4, max: 15});
	// A grid keeps to one mark for a miss and one for a hit.
	const marks = fc
		.tuple(fc.constantFrom('M', 'o'), fc.constantFrom('H', 'x'))
		.chain((own) => fc.array(fc.constantFrom('.', '.', '.', '#', ...own), {minLength: 1, maxLength: 30}));
	const style = fc.tuple(fc.constantFrom('', ' ', ',', '\t', ' | '), fc.boolean());
	return fc.tuple(side, side, marks, style).map(([rows, columns, pattern, [between, isLabelled]]) => {
		const marks = Array.from({length: rows * columns}, (_, cell) => pattern[cell % pattern.length] ?? '.');
		// Without labels, rows that all begin with `#` are comments.
		marks[0] = marks[0] === '#' ? '.' : (marks[0] ?? '.');
		const lines = Array.from({length: rows}, (_, row) => marks.slice(row * columns, (row + 1) * columns));
		const header = ['', ...Array.from({length: columns}, (_, column) => String(column + 1))];
		const table = isLabelled ? [header, ...lines.map((line, row) => [printRow(row), ...line])] : lines;
		const rules = {...modes['classic-6'], rows, columns};
		return {rules, marks, text: table.map((line) => line.join(between)).join('\n')};
	});
}

export function soundGridsProperty(): fc.IProperty<[Grid]> {
	return fc.property(grids(), ({rules, marks, text}) => {
		const list = parseShotList(rules, text.split('\n'));
		assert.deepEqual(
			isRefusal(list)
				? list
				: list.evidence.shots.map((shot) => [cellIndex(rules, shot.location), shot.result]),
			marks.flatMap((mark, cell) => (mark === '.' ? [] : [[cell, meanings[mark]]])),
		);
	});
}

/** Whatever is put in or after a grid, it is refused in words, or is something that the solver can take. */
export function spoiltGridsProperty(): fc.IProperty<[Grid, number, number, string]> {
	const junk = soup(
		...['\n', '\n', '.', 'X', '#', 'D', '?', '9', ' ', ',', '"', '\u001B'],
		...['\nsunk ', '2', 'Submarine', '\nB2 hit', '\nP16 miss', '\nA B C D', '\ncell,result', '\nAfloat: '],
	);
	return fc.property(grids(), fc.nat(), fc.nat(3), junk, ({rules, text}, place, cut, added) => {
		const at = place % 2 === 0 ? text.length : place % text.length;
		const list = parseShotList(rules, (text.slice(0, at) + added + text.slice(at + cut)).split('\n'));
		if (isRefusal(list)) {
			assert.match(list.refused, /^\P{Cc}+$/u);
		} else {
			assert.ok(list.evidence.shots.every(({location}) => isOnBoard(rules, location)));
			readPosition(list.evidence);
		}
	});
}
