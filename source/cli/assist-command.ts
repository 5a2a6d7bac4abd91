import type {Command} from 'commander';
import {type Level, levels} from '../engine/levels.ts';
import {defaultMode, modeNames} from '../engine/modes.ts';
import type {Rules} from '../engine/rules.ts';
import {choiceOption} from './options.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';

export type AssistRequest = {
	readonly command: 'assist';
	readonly rules: Rules;
	readonly level: Level;
	readonly plain: boolean;
};

export function addAssistCommand(program: Command, request: (request: AssistRequest) => void): void {
	addRuleOptions(program.command('assist'), modeNames, defaultMode)
		.description('call your shots in a game on a real board')
		.addOption(choiceOption('level', levels, 'admiral'))
		.action(({level, ...flags}: RuleFlags & {level: Level}) =>
			request({
				command: 'assist',
				rules: rulesFrom(flags, defaultMode),
				level,
				plain: program.opts().plain === true,
			}),
		);
}
