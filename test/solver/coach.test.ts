import {expect, test} from 'vitest';
import {layoutProblem} from '../../source/engine/fleet/fleet.ts';
import {turnEvidence, turnFleet, turnLocation} from '../../source/engine/game/symmetry.ts';
import {allLocations, cellIndex} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {isClear} from '../../source/solver/coach/grades.ts';
import {rulesOf} from './brute-force.ts';
import {ask, at, customRules, evidenceOf, randomGame, shotsAt} from './helpers.ts';

const small = modes['classic-6'];

test.each([
	[['A5 miss'], 'A5', 'repeat', 'A5 had already been fired at.'],
	[['A5 miss', 'B6 miss'], 'A6', 'no-room', 'No ship afloat fits there.'],
	[['C4 hit'], 'F1', 'left-damaged', 'A damaged ship was waiting at C4.'],
	[['C2 hit', 'B2 miss', 'D2 miss'], 'C5', 'wrong-end', expect.stringMatching(/^C\d was .+ as likely\.$/)],
	[[], 'A1', 'long-odds', 'C3 was 2.1 times as likely.'],
])('after %j, %s is a mistake of the kind %s', (lines, cell, kind, reason) => {
	expect(ask('judge', {...evidenceOf(small, ...lines), cell: at(cell)}).mistake).toEqual({kind, reason});
});

test('a whole ratio is told in words', () => {
	const {mistake} = ask('judge', {rules: customRules(1, 10, [3]), shots: [], cell: at('A1')});
	expect(mistake?.reason).toBe('A3 was three times as likely.');
});

test('an empty board has no clear answer, and a lone hit has', () => {
	expect(isClear(ask('odds', evidenceOf(small)))).toBe(false);
	expect(isClear(ask('odds', evidenceOf(small, 'C3 hit')))).toBe(true);
});

test.each([
	[5, 5, 8],
	[4, 6, 4],
])('a game on %i by %i turns in %i ways, and its odds with it', (rows, columns, ways) => {
	const rules = rulesOf(rows, columns, '3,2,1', {sinking: 'wreck'});
	const {fleet, shots} = randomGame(rules, 'turn');
	const early = {rules, shots: shots.slice(0, 10)};
	const {chances} = ask('odds', early);
	const seen = new Set<string>();
	for (let symmetry = 0; symmetry < 8; symmetry++) {
		const turned = turnEvidence({rules, shots}, symmetry).shots;
		const turnedFleet = turnFleet(rules, fleet, symmetry);
		expect(layoutProblem(rules, turnedFleet)).toBeUndefined();
		expect(
			shotsAt(
				rules,
				turnedFleet,
				turned.map(({location}) => location),
			),
		).toEqual(turned);
		const odds = ask('odds', turnEvidence(early, symmetry));
		const images = allLocations(rules).map((cell) => cellIndex(rules, turnLocation(rules, cell, symmetry)));
		expect(images.map((cell) => odds.chances[cell])).toEqual(chances);
		seen.add(JSON.stringify(turned));
	}

	expect(seen.size).toBe(ways);
});
