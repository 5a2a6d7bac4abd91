import {type Command, Option} from 'commander';
import {type Level, levels} from '../engine/levels.ts';
import {defaultMode, modeNames} from '../engine/modes.ts';
import type {Rules} from '../engine/rules.ts';
import {numberOption, parseChoice, seedOption} from './options.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';

export type SimulateRequest = {
	readonly command: 'simulate';
	readonly rules: Rules;
	readonly levels: readonly Level[];
	readonly games: number;
	readonly seed: string | undefined;
	readonly json: boolean;
};

type SimulateFlags = RuleFlags & {level: Level[]; games: number; seed?: string; json?: boolean};

function parseLevels(text: string): Level[] {
	return [...new Set(text.split(',').map((name) => parseChoice('level', levels, name)))];
}

export function addSimulateCommand(program: Command, request: (request: SimulateRequest) => void): void {
	addRuleOptions(program.command('simulate'), modeNames, defaultMode)
		.description('play computer players on the same fleets and compare them')
		.addOption(
			new Option('--level <levels>', `any of ${levels.join(', ')}, with commas between`)
				.default(levels, 'all')
				.argParser(parseLevels),
		)
		.addOption(numberOption('--games', 'games for each level', [1, 1_000_000], 100))
		.addOption(seedOption('repeat the same fleets and shots'))
		.option('--json', 'as JSON')
		.action(({level, games, seed, json = false, ...flags}: SimulateFlags) =>
			request({command: 'simulate', rules: rulesFrom(flags, defaultMode), levels: level, games, seed, json}),
		);
}
