import type {Command} from 'commander';
import {type Level, levels} from '../../engine/rules/levels.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {choiceOption, orUsageError} from './options.ts';
import {addRuleOptions, choosesRules, type RuleFlags, rulesFrom} from './rule-options.ts';
import {parseRulesVariable} from './rules-variable.ts';

export type AssistRequest = {
	readonly command: 'assist';
	readonly rules: Rules;
	readonly level: Level;
	readonly plain: boolean;
};

/** With no rules of its own, it takes those that `simulate` gives a bot. */
function assistRules(flags: RuleFlags): Rules {
	const given = process.env.BATTLESHIP_RULES;
	return given && !choosesRules(flags)
		? orUsageError(parseRulesVariable(given))
		: rulesFrom(flags, defaultMode);
}

export function addAssistCommand(program: Command, request: (request: AssistRequest) => void): void {
	addRuleOptions(program.command('assist'), modeNames)
		.description('call your shots in a game on a real board')
		.addOption(choiceOption('level', levels, 'admiral'))
		.action(({level, ...flags}: RuleFlags & {level: Level}) =>
			request({
				command: 'assist',
				rules: assistRules(flags),
				level,
				plain: program.opts().plain === true,
			}),
		);
}
