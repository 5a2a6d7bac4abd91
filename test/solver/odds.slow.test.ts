import {expect, test} from 'vitest';
import {countLayouts} from '../../scripts/harness/odds.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {allLayouts, answeringAlike, customRules, randomGame, tallyCells} from './helpers.ts';

const small = modes['classic-6'];

// The boards are crowded, so that ships touch in nearly every game.
test.each([
	['classic-6', small],
	['one ship', customRules(1, 7, [3])],
	['one column', customRules(8, 1, [2, 2, 1])],
	['four ships that form rings', customRules(4, 5, [2, 3, 3, 4])],
	['four long ships with wrecks', customRules(5, 5, [4, 4, 4, 5], 'wreck')],
	['five ships', customRules(4, 4, [2, 2, 3, 3, 4])],
	['six ships', customRules(2, 6, [1, 1, 2, 2, 2, 3])],
	['silent long ships', customRules(4, 3, [1, 2, 3], 'silent')],
	['a small fog', {...modes.fog, rows: 3, columns: 3}],
])('the odds agree with plain enumeration: %s', (name, rules) => {
	const everyLayout = allLayouts(rules);
	const analyzer = new PositionAnalyzer();
	expect(countLayouts({rules, shots: []})).toMatchObject(tallyCells(rules, everyLayout));
	for (let game = 0; game < 12; game++) {
		const {shots} = randomGame(rules, `${name} ${game}`);
		let fitting = everyLayout;
		for (let fired = 1; fired <= shots.length; fired++) {
			const evidence = {rules, shots: shots.slice(0, fired)};
			fitting = answeringAlike(evidence, fitting);
			expect(analyzer.odds(readPosition(evidence))).toMatchObject(tallyCells(rules, fitting));
		}
	}
});
