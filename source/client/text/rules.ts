import {count} from '../../engine/notation/notation.ts';
import type {ModeName} from '../../engine/rules/modes.ts';
import type {HouseRule, Rules} from '../../engine/rules/rules.ts';
import {printFleetSetup} from '../../engine/rules/setup.ts';
import type {MatchChoices} from '../../protocol/lobby/views.ts';

/** What each mode is for. */
export const modePurposes: Readonly<Record<ModeName, string>> = {
	valencia: 'The easy start; its ships are named for schools',
	'classic-6': 'A two-minute game: three ships in a small sea',
	'classic-8': 'The full fleet in crowded waters',
	'classic-10': 'The boxed game that everybody knows',
	fog: 'A test of memory: your shots leave no marks',
	'sea-battle': 'The pencil game: ten ships that never touch',
};

export const sinkingNames: Readonly<Record<Rules['sinking'], string>> = {
	wreck: 'wrecks are shown',
	name: 'sinkings are named',
	silent: 'sinkings are not told',
};

export const houseRuleNames: Readonly<Record<HouseRule, string>> = {
	standard: 'one shot a turn',
	'shoot-again': 'shoot again after a hit',
	salvo: 'salvo: a shot per ship',
};

export function describeRepeats({repeat, remembersShots}: Pick<Rules, 'repeat' | 'remembersShots'>): string {
	return remembersShots
		? repeat === 'free'
			? 'repeats are free'
			: 'repeats count'
		: 'no marks, so remember';
}

/** Rules in one line. */
export function describeRules(rules: Rules): string {
	const ships = `${count(rules.fleet.length, 'ship')}${rules.apart ? ' that may not touch' : ''}`;
	return `${rules.rows}x${rules.columns}, ${ships}; ${sinkingNames[rules.sinking]}; ${describeRepeats(rules)}`;
}

export function describeMatch({rules, house, turnSeconds}: MatchChoices): string {
	const ships = `ships ${printFleetSetup(rules.fleet)}${rules.apart ? ', which may not touch' : ''}`;
	const turns = `${houseRuleNames[house]}; ${turnSeconds} seconds a turn`;
	return `a ${rules.rows}x${rules.columns} board; ${ships}; ${sinkingNames[rules.sinking]}; ${turns}`;
}
