import type {Command} from 'commander';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import type {AdminRequest} from './admin.ts';
import {addAdminCommands} from './admin.ts';
import type {AssistRequest} from './assist.ts';
import {addAssistCommand} from './assist.ts';
import {nameOption, parsePath, pathOption} from './options.ts';
import {addPuzzleCommands} from './puzzles.ts';
import type {LocalOptions, OddsRequest, PlayerRequest} from './request.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';
import type {ServeRequest} from './serve.ts';
import {addServeCommand} from './serve.ts';
import type {SimulateRequest} from './simulate.ts';
import {addSimulateCommand} from './simulate.ts';

/** The options and commands that name a path, a name or a server setting, or take all of the processor. */
export function addLocalCommands(program: Command, request: (request: LocalRequest) => void): void {
	program
		.addOption(nameOption())
		.addOption(pathOption('--data-dir <folder>', 'where games and scores are kept (or BATTLESHIP_DATA_DIR)'))
		.addOption(pathOption('--scores-file <file>', 'where topTenScores.txt is written'));

	addPuzzleCommands(program, request, true);
	addRuleOptions(program.command('odds'), modeNames, defaultMode)
		.description("give each cell's odds from a list of shots")
		.argument('[file]', 'lines such as "E5 miss", a CSV or a grid; standard input by default', parsePath)
		.option('--json', 'as JSON')
		.action((file: string | undefined, {json = false, ...flags}: RuleFlags & {json?: boolean}) =>
			request({
				command: 'odds',
				rules: rulesFrom(flags, defaultMode),
				file: file === '-' ? undefined : file,
				json,
			}),
		);

	const reviewed = program.commands.find((command) => command.name() === 'review')?.registeredArguments[0];
	if (reviewed) {
		reviewed.argParser(parsePath).description += ', or a file from simulate --save';
	}

	addAssistCommand(program, request);
	addSimulateCommand(program, request);
	addServeCommand(program, request);
	addAdminCommands(program, request);
}

export type LocalRequest = (
	| PlayerRequest
	| OddsRequest
	| AssistRequest
	| SimulateRequest
	| ServeRequest
	| AdminRequest
) &
	LocalOptions;
