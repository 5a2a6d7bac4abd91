import * as z from 'zod/mini';
import {
	combine,
	type Field,
	flag,
	option,
	optionWithDefault,
	repeatedOption,
	toggle,
	type ValuesOf,
} from '../../../cli/arguments/fields.ts';
import {asJson, levelsOption, seedOption} from '../../../cli/arguments/options.ts';
import {rulesField} from '../../../cli/arguments/rule-options.ts';
import {
	filePath,
	orUsageError,
	UsageError,
	type ValueType,
	wholeNumber,
} from '../../../cli/arguments/value-types.ts';
import {parseName} from '../../../common/player-names.ts';
import {tidy} from '../../../engine/notation/notation.ts';
import {quote} from '../../../engine/refusal.ts';
import {type Level, levels} from '../../../engine/rules/levels.ts';
import {defaultMode, modeNames} from '../../../engine/rules/modes.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {duelProblem} from '../../../engine/rules/rules.ts';
import type {Bot} from './series.ts';

export type SimulateRequest = {
	readonly rules: Rules;
	readonly levels: readonly Level[];
	readonly bots: readonly Bot[];
	/** A folder of submissions, which are added to `bots`. */
	readonly botsFolder: string | undefined;
	readonly isDuel: boolean;
	readonly moveSeconds: number;
	readonly gameSeconds: number;
	readonly hasSeparateFleets: boolean;
	readonly saveFolder: string | undefined;
	readonly games: number;
	readonly seed: string | undefined;
	readonly format: 'text' | 'json' | 'csv';
};

const leastSeconds = 0.01;
const mostSeconds = 3600;

function addBot(earlier: readonly Bot[], text: string): Bot[] {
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

const seconds: ValueType<number> = {
	parse(typed, name): number {
		if (!/^\d*\.?\d+$/.test(typed) || Number(typed) < leastSeconds || Number(typed) > mostSeconds) {
			throw new UsageError(
				`${name} takes seconds from ${leastSeconds} to ${mostSeconds}, not ${quote(typed)}`,
			);
		}

		return Number(typed);
	},
	schema: z.number,
};

const fields = {
	rules: rulesField(modeNames, defaultMode),
	level: levelsOption(`any of ${levels.join(', ')}, with commas between (default: all, or none with --bot)`),
	bot: repeatedOption(
		'--bot <name=command>',
		'a program to play, such as ada="python3 ada.py"; may be repeated',
	),
	bots: option('--bots <folder>', 'a folder with a program, or a folder of its own, for each bot', filePath),
	duel: flag('--duel', 'have everybody duel everybody, --games times'),
	moveTime: optionWithDefault('--move-time <seconds>', "a bot's time for each shot", seconds, 5),
	gameTime: option('--game-time <seconds>', "a bot's time for a whole game", seconds),
	separateFleets: toggle(
		'--separate-fleets',
		'deal each bot its own fleets (the default)',
		'deal all bots the same fleets, to compare your own programs',
	),
	save: option('--save <folder>', "keep the bots' games there, for review", filePath),
	games: optionWithDefault('--games <number>', 'games for each player', wholeNumber(1, 1_000_000), 100),
	seed: seedOption('repeat the same fleets and shots'),
	json: asJson,
	csv: flag('--csv', 'as CSV'),
};

type SimulateFlags = ValuesOf<typeof fields>;

function formatOf({json, csv}: SimulateFlags): SimulateRequest['format'] {
	if (json && csv) {
		throw new UsageError('Choose --json or --csv, but not both');
	}

	if (json) {
		return 'json';
	}

	return csv ? 'csv' : 'text';
}

function checkDuel({rules, save, separateFleets}: SimulateFlags): void {
	orUsageError(duelProblem(rules));
	if (save !== undefined || separateFleets === false) {
		throw new UsageError('--save and --no-separate-fleets are for games alone; leave them out, or --duel');
	}
}

function requestFrom(flags: SimulateFlags): SimulateRequest {
	const {rules, level, moveTime, gameTime, separateFleets, save, games, seed} = flags;
	const bots = flags.bot.reduce<Bot[]>(addBot, []);
	const hasBots = bots.length > 0 || flags.bots !== undefined;
	if (flags.duel) {
		checkDuel(flags);
	}

	if (!hasBots && (gameTime || separateFleets !== undefined || save)) {
		throw new UsageError('--game-time, --[no-]separate-fleets and --save are for bots; add one with --bot');
	}

	return {
		rules,
		levels: level ?? (hasBots ? [] : levels),
		bots,
		botsFolder: flags.bots,
		isDuel: flags.duel,
		moveSeconds: moveTime,
		gameSeconds: gameTime ?? Infinity,
		hasSeparateFleets: hasBots && separateFleets !== false,
		saveFolder: save,
		games,
		seed,
		format: formatOf(flags),
	};
}

export const simulateRequest: Field<SimulateRequest> = combine(fields, requestFrom);
