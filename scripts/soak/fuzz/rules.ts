import assert from 'node:assert/strict';
import fc from 'fast-check';
import {isReply} from '../../../source/cli/io/output.ts';
import {identifierPattern, rules as rulesSchema} from '../../../source/common/schemas.ts';
import {isRefusal} from '../../../source/engine/refusal.ts';
import {modeNames, modes} from '../../../source/engine/rules/modes.ts';
import {fleetCells, type Rules, sinkings} from '../../../source/engine/rules/rules.ts';
import {parseFleet, printFleetSetup} from '../../../source/engine/rules/setup.ts';
import {parseRulesVariable} from '../../../source/features/assist/commands.ts';
import {parseLocal} from '../../harness/command-lines.ts';
import {assertHarmless, soup, spoil, storedJunk} from './inputs.ts';

/** Made of what means something else in an answer, a list of ships or a terminal. */
export const shipName: fc.Arbitrary<string> = soup(
	...['Sub', 'U2', 'A1-A2', 'miss', 'Hit', 'sunk', 'my', 'at', 'D', '3', '船', 'ß', 'ﬁ', 'fi', 'é'],
	...[' ', ' ', '#', '"', '.', '-', '(', ':', '\u001B'],
).map((name) => name.slice(0, 12));

const stored = rulesSchema();

/** Rules that were accepted are within the limits, can name a file, and come back the same from the disk. */
function assertSound(rules: Rules): void {
	const {rows, columns, fleet, key} = rules;
	assert.ok([rows, columns].every((side) => Number.isInteger(side) && side >= 4 && side <= 15));
	assert.ok(fleet.length > 0 && fleet.length <= 15 && fleetCells(rules) <= rows * columns);
	assert.ok(fleet.every(({length}) => Number.isInteger(length) && length >= 1));
	assert.ok(fleet.every(({length}) => length <= Math.min(8, Math.max(rows, columns))));
	assert.match(key, identifierPattern);
	assertHarmless(fleet.map(({name, letter}) => name + letter).join(''));
	assert.deepEqual(stored.parse(JSON.parse(JSON.stringify(rules))), rules);
	assert.deepEqual(parseRulesVariable(JSON.stringify(rules)), rules);
}

export function ruleFlagsProperty(): fc.IProperty<[string[][]]> {
	const flag = (name: string, ...values: fc.Arbitrary<string>[]): fc.Arbitrary<string[]> =>
		fc.oneof(...values).map((value) => [`--${name}=${value}`]);
	const ship = fc.tuple(shipName, fc.nat(9)).map((parts) => parts.join(' '));
	const flags = fc.oneof(
		flag('mode', fc.constantFrom(...modeNames, '__proto__')),
		flag('sinking', fc.constantFrom(...sinkings, '')),
		fc.constant<string[]>(['--apart']),
		flag(
			'board',
			fc.tuple(fc.nat(17), fc.nat(17)).map((sides) => sides.join('x')),
			soup('4', '9', '15', '0', 'x', '×', 'by', ' ', '-', '.', '９', '\u001B'),
		),
		flag(
			'fleet',
			fc.array(fc.nat(9), {maxLength: 17, size: 'max'}).map(String),
			fc.array(ship, {maxLength: 4}).map(String),
			soup('2', '5', '99', ',', ';', ' ', 'Boat', '=', '(', ')', '３', '\u001B'),
		),
	);
	return fc.property(fc.array(flags, {minLength: 1, maxLength: 3}), (words) => {
		const request = parseLocal(['odds', ...words.flat()]);
		if (!isReply(request)) {
			const rules = request.values.rules as Rules;
			assertSound(rules);
			// The rules editor shows a fleet in this form, and reads it back.
			const shown = printFleetSetup(rules.fleet);
			const again = parseFleet(shown);
			assert.equal(isRefusal(again) ? again.refused : printFleetSetup(again), shown);
		} else {
			assert.equal(request.code, 2);
			assert.match(request.text, /^\P{Cc}+\n$/u);
		}
	});
}

/** As a file, a command or `BATTLESHIP_RULES` may hold them. */
export function storedRulesProperty(): fc.IProperty<[Rules, number, unknown]> {
	const sound = fc.constantFrom(...Object.values(modes));
	return fc.property(sound, fc.nat(50), fc.oneof(storedJunk, shipName), (mode, position, replacement) => {
		const spoilt = spoil(mode, position, replacement);
		const rules = parseRulesVariable(JSON.stringify(spoilt));
		assert.equal(stored.safeParse(spoilt).success, !isRefusal(rules));
		void (isRefusal(rules) ? assertHarmless(rules.refused) : assertSound(rules));
	});
}
