import {count} from '../../engine/notation/notation.ts';
import type {ModeName} from '../../engine/rules/modes.ts';
import type {HouseRule, Rules} from '../../engine/rules/rules.ts';

/** Gives rules a name. Lines have the one that flags take, and the full screen that of New game. */
export type RulesNamer = (rules: Pick<Rules, 'key'>) => string;

/** What each mode is, for somebody who has never heard its name, in the order that they are offered. */
export const modePurposes: Readonly<Record<ModeName, string>> = {
	'classic-10': 'The classic game that everybody knows',
	'classic-6': 'A two-minute game: three ships in a small sea',
	'classic-8': 'The classic fleet in a smaller sea',
	'sea-battle': 'The pencil game: ten ships that never touch',
	arsenal: 'The classic game with sonar, strikes and torpedoes',
	valencia: 'Easier: you see where each sunk ship lay',
	fog: 'A test of memory: your shots leave no marks',
};

export const houseRuleNames: Readonly<Record<HouseRule, string>> = {
	standard: 'one shot a turn',
	'shoot-again': 'shoot again after a hit',
	salvo: 'salvo: a shot per ship',
};

const sinkingSentences: Readonly<Record<Rules['sinking'], string>> = {
	wreck: 'You see each ship that you sink.',
	name: 'You are told which ship you sank.',
	silent: 'You are not told when a ship sinks.',
};

/** `10x10, 5 ships` */
export function describeSize(rules: Rules): string {
	return `${rules.rows}x${rules.columns}, ${count(rules.fleet.length, 'ship')}`;
}

/** Rules in a few sentences. */
export function describeRules(rules: Rules): string {
	const size = `${describeSize(rules)}${rules.apart ? ' that may not touch' : ''}.`;
	const memory = rules.remembersShots ? '' : ' You must remember where you have fired.';
	return `${size} ${sinkingSentences[rules.sinking]}${memory}`;
}

/** `houseRuleNames` in few enough words for a narrow list. */
export const turnChoices: Readonly<Record<HouseRule, string>> = {
	standard: 'one shot each',
	'shoot-again': 'again after a hit',
	salvo: 'a shot per ship · called salvo',
};
