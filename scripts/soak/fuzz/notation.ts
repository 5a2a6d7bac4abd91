import assert from 'node:assert/strict';
import fc from 'fast-check';
import {isOnBoard} from '../../../source/engine/location.ts';
import {parseLocation} from '../../../source/engine/notation/notation.ts';
import {parsePlacement} from '../../../source/engine/notation/placement-line.ts';
import {isRefusal} from '../../../source/engine/refusal.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {parseShotLine} from '../../../source/features/assist/shot-import/line.ts';
import {assertHarmless, soup} from './inputs.ts';

const rules = modes.valencia;

export function coordinatesProperty(): fc.IProperty<[string]> {
	return fc.property(
		soup('b', 'J', 'k', '5', '10', '0', ' ', ',', '-', '\u001B', 'Deland High School ', ' down'),
		(text) => {
			const cell = parseLocation(rules, text);
			const placement = parsePlacement(rules, text);
			assertHarmless([cell, placement].map((result) => (isRefusal(result) ? result.refused : '')).join(''));
			assert.ok(isRefusal(cell) || isOnBoard(rules, cell));
		},
	);
}

export function shotsProperty(): fc.IProperty<[string]> {
	const line = soup(
		'C8 ',
		'C8 sunk D ',
		'J10',
		'C7',
		'-',
		': ',
		'miss',
		'HIT',
		'. YOU SANK MY ',
		'sunk ',
		'Deland High School ',
		'#',
		'\u001B',
	);
	return fc.property(line, (text) => {
		const shot = parseShotLine(rules, text);
		assertHarmless(isRefusal(shot) ? shot.refused : '');
		assert.ok(
			!shot ||
				isRefusal(shot) ||
				[shot.location, ...(shot.wreck ?? [])].every((cell) => isOnBoard(rules, cell)),
		);
	});
}
