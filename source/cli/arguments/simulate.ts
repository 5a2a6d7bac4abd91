import {type Command, Option} from 'commander';
import type {Bot} from '../../bots/series.ts';
import {parseName} from '../../common/player-names.ts';
import {tidy} from '../../engine/notation/notation.ts';
import {quote} from '../../engine/refusal.ts';
import {type Level, levels} from '../../engine/rules/levels.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {numberOption, orUsageError, parseChoice, seedOption, UsageError} from './options.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';

export type SimulateRequest = {
	readonly command: 'simulate';
	readonly rules: Rules;
	readonly levels: readonly Level[];
	readonly bots: readonly Bot[];
	readonly moveSeconds: number;
	readonly games: number;
	readonly seed: string | undefined;
	readonly format: 'text' | 'json' | 'csv';
};

type SimulateFlags = RuleFlags & {
	level?: Level[];
	bot?: Bot[];
	moveTime: number;
	games: number;
	seed?: string;
	json?: boolean;
	csv?: boolean;
};

const shortestMove = 0.01;
const longestMove = 3600;

function parseLevels(text: string): Level[] {
	return [...new Set(text.split(',').map((name) => parseChoice('level', levels, name)))];
}

function addBot(text: string, earlier: readonly Bot[] = []): Bot[] {
	const [, given, command] = /^(.+?)=\s*(\S.*)$/s.exec(text) ?? [];
	if (!given || !command) {
		throw new UsageError(`--bot takes a name and a command, as in ada="python3 ada.py", not ${quote(text)}`);
	}

	const name = orUsageError(parseName(given));
	const isSame = (other: string): boolean => tidy(other).toLowerCase() === tidy(name).toLowerCase();
	if (levels.some(isSame) || earlier.some((bot) => isSame(bot.name))) {
		const owner = levels.some(isSame) ? 'a level' : 'another bot';
		throw new UsageError(`${quote(name)} is the name of ${owner}; give each bot a name of its own`);
	}

	return [...earlier, {name, command}];
}

function parseMoveTime(text: string): number {
	if (!/^\d*\.?\d+$/.test(text) || Number(text) < shortestMove || Number(text) > longestMove) {
		throw new UsageError(
			`--move-time takes seconds from ${shortestMove} to ${longestMove}, not ${quote(text)}`,
		);
	}

	return Number(text);
}

function simulateRequest(flags: SimulateFlags): SimulateRequest {
	const {level, bot: bots = [], moveTime, games, seed, json, csv} = flags;
	if (json && csv) {
		throw new UsageError('Choose --json or --csv, but not both');
	}

	return {
		command: 'simulate',
		rules: rulesFrom(flags, defaultMode),
		levels: level ?? (bots.length > 0 ? [] : levels),
		bots,
		moveSeconds: moveTime,
		games,
		seed,
		format: json ? 'json' : csv ? 'csv' : 'text',
	};
}

export function addSimulateCommand(program: Command, request: (request: SimulateRequest) => void): void {
	addRuleOptions(program.command('simulate'), modeNames, defaultMode)
		.description('play computer players on the same fleets and compare them')
		.option(
			'--level <levels>',
			`any of ${levels.join(', ')}, with commas between (default: all, or none with --bot)`,
			parseLevels,
		)
		.option(
			'--bot <name=command>',
			'a program to play, such as ada="python3 ada.py"; may be repeated',
			addBot,
		)
		.addOption(
			new Option('--move-time <seconds>', "a bot's time for each shot").default(5).argParser(parseMoveTime),
		)
		.addOption(numberOption('--games', 'games for each player', [1, 1_000_000], 100))
		.addOption(seedOption('repeat the same fleets and shots'))
		.option('--json', 'as JSON')
		.option('--csv', 'as CSV')
		.action((flags: SimulateFlags) => request(simulateRequest(flags)));
}
