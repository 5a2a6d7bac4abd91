import type {Command} from 'commander';
import {defaultMode, modeNames} from '../engine/modes.ts';
import {quote} from '../engine/refusal.ts';
import {defaultLimits} from '../server/limits.ts';
import {addAssistCommand} from './assist-command.ts';
import {nameOption, numberOption, textOption, UsageError} from './options.ts';
import type {LocalRequest, ServeRequest} from './request.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';
import {addSimulateCommand} from './simulate-command.ts';
import {zonedDayOf} from './time-zones.ts';

function parseTimeZone(zone: string): string {
	try {
		zonedDayOf(zone);
		return zone;
	} catch {
		throw new UsageError(`${quote(zone)} is not a time zone; choose one such as UTC or America/Los_Angeles`);
	}
}

/** The options and commands that name a path, a name or a server setting, or take all of the processor. */
export function addLocalCommands(program: Command, request: (request: LocalRequest) => void): void {
	program
		.addOption(nameOption())
		.addOption(textOption('--data-dir <folder>', 'where games and scores are kept (or BATTLESHIP_DATA_DIR)'))
		.addOption(textOption('--scores-file <file>', 'where topTenScores.txt is written'));

	addRuleOptions(program.command('odds'), modeNames, defaultMode)
		.description("give each cell's odds from a list of shots")
		.argument('[file]', 'lines such as "E5 miss", a CSV or a grid; standard input by default')
		.option('--json', 'as JSON')
		.action((file: string | undefined, {json = false, ...flags}: RuleFlags & {json?: boolean}) =>
			request({
				command: 'odds',
				rules: rulesFrom(flags, defaultMode),
				file: file === '-' ? undefined : file,
				json,
			}),
		);

	addAssistCommand(program, request);
	addSimulateCommand(program, request);

	program
		.command('serve')
		.description('host the game over SSH')
		.addOption(textOption('--host <address>', 'the address to listen on').default('127.0.0.1'))
		.addOption(numberOption('--port', 'the port; 0 picks a free one', [0, 65_535], 2222))
		.addOption(textOption('--authorized-keys <file>', 'admit only the keys in this file'))
		.addOption(nameOption('--server-name <name>', 'the name in the results that players share'))
		.option(
			'--time-zone <zone>',
			'whose midnight turns the daily board, such as Europe/Oslo (default: UTC)',
			parseTimeZone,
		)
		.addOption(numberOption('--max-players', 'players at once', [1, 100_000], defaultLimits.players))
		.addOption(
			numberOption(
				'--max-per-address',
				'connections from one address',
				[1, 100_000],
				defaultLimits.connectionsPerAddress,
			),
		)
		.action((flags: Omit<ServeRequest, 'command'>) => request({command: 'serve', ...flags}));
}
