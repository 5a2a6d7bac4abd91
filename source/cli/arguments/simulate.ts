import {type Command, Option} from 'commander';
import type {Bot} from '../../bots/series.ts';
import {parseName} from '../../common/player-names.ts';
import {tidy} from '../../engine/notation/notation.ts';
import {quote} from '../../engine/refusal.ts';
import {type Level, levels} from '../../engine/rules/levels.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {numberOption, orUsageError, parseChoice, pathOption, seedOption, UsageError} from './options.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';

export type SimulateRequest = {
	readonly command: 'simulate';
	readonly rules: Rules;
	readonly levels: readonly Level[];
	readonly bots: readonly Bot[];
	readonly moveSeconds: number;
	readonly gameSeconds: number;
	readonly hasSeparateFleets: boolean;
	readonly saveFolder: string | undefined;
	readonly games: number;
	readonly seed: string | undefined;
	readonly format: 'text' | 'json' | 'csv';
};

type SimulateFlags = RuleFlags & {
	level?: Level[];
	bot?: Bot[];
	moveTime: number;
	gameTime?: number;
	separateFleets?: boolean;
	save?: string;
	games: number;
	seed?: string;
	json?: boolean;
	csv?: boolean;
};

const leastSeconds = 0.01;
const mostSeconds = 3600;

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

function secondsOption(flag: string, description: string): Option {
	return new Option(`${flag} <seconds>`, description).argParser((text) => {
		if (!/^\d*\.?\d+$/.test(text) || Number(text) < leastSeconds || Number(text) > mostSeconds) {
			throw new UsageError(
				`${flag} takes seconds from ${leastSeconds} to ${mostSeconds}, not ${quote(text)}`,
			);
		}

		return Number(text);
	});
}

function formatOf({json, csv}: SimulateFlags): SimulateRequest['format'] {
	if (json && csv) {
		throw new UsageError('Choose --json or --csv, but not both');
	}

	if (json) {
		return 'json';
	}

	return csv ? 'csv' : 'text';
}

function simulateRequest(flags: SimulateFlags): SimulateRequest {
	const {level, bot: bots = [], moveTime, gameTime, separateFleets, save, games, seed} = flags;
	if (bots.length === 0 && (gameTime || separateFleets !== undefined || save)) {
		throw new UsageError('--game-time, --[no-]separate-fleets and --save are for bots; add one with --bot');
	}

	return {
		command: 'simulate',
		rules: rulesFrom(flags, defaultMode),
		levels: level ?? (bots.length > 0 ? [] : levels),
		bots,
		moveSeconds: moveTime,
		gameSeconds: gameTime ?? Infinity,
		hasSeparateFleets: bots.length > 0 && separateFleets !== false,
		saveFolder: save,
		games,
		seed,
		format: formatOf(flags),
	};
}

export function addSimulateCommand(program: Command, request: (request: SimulateRequest) => void): void {
	addRuleOptions(program.command('simulate'), modeNames, defaultMode)
		.description('play computer players and bots, and compare them')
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
		.addOption(secondsOption('--move-time', "a bot's time for each shot").default(5))
		.addOption(secondsOption('--game-time', "a bot's time for a whole game"))
		.option('--separate-fleets', 'deal each bot its own fleets (the default)')
		.option('--no-separate-fleets', 'deal all bots the same fleets, to compare your own programs')
		.addOption(pathOption('--save <folder>', "keep the bots' games there, for review"))
		.addOption(numberOption('--games', 'games for each player', [1, 1_000_000], 100))
		.addOption(seedOption('repeat the same fleets and shots'))
		.option('--json', 'as JSON')
		.option('--csv', 'as CSV')
		.action((flags: SimulateFlags) => request(simulateRequest(flags)));
}
