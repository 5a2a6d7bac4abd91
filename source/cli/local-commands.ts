import {type Command, Option} from 'commander';
import {type Level, levels} from '../engine/levels.ts';
import {defaultMode, modeNames} from '../engine/modes.ts';
import {quote} from '../engine/refusal.ts';
import {defaultLimits} from '../server/limits.ts';
import {
	choiceOption,
	nameOption,
	numberOption,
	parseChoice,
	seedOption,
	textOption,
	UsageError,
} from './options.ts';
import type {LocalRequest, ServeRequest} from './request.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';
import {zonedDayOf} from './time-zones.ts';

type SimulateFlags = RuleFlags & {level: Level[]; games: number; seed?: string; json?: boolean};

function parseLevels(text: string): Level[] {
	return [...new Set(text.split(',').map((name) => parseChoice('level', levels, name)))];
}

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

	const commandWithRules = (name: string): Command =>
		addRuleOptions(program.command(name), modeNames, defaultMode);

	commandWithRules('odds')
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

	commandWithRules('assist')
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

	commandWithRules('simulate')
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
