import {
	combine,
	flag,
	optionalArgument,
	optionWithDefault,
	parsedOption,
	type ValuesOf,
} from '../../cli/arguments/fields.ts';
import {asJson, choiceOption, dailyOption, seedOption} from '../../cli/arguments/options.ts';
import {anyText, orUsageError, UsageError, wholeNumber} from '../../cli/arguments/value-types.ts';
import {type CommandsPart, command, type PlayerCommand} from '../../cli/command.ts';
import {expandHome} from '../../cli/io/home-path.ts';
import {quote} from '../../engine/refusal.ts';
import {parseBoard} from '../../engine/rules/setup.ts';
import type {MakeRequest, PuzzleSource, SolveRequest} from './commands/runners.ts';
import {isLink} from './formats/read.ts';
import {readFleet} from './formats/text.ts';
import {checkRecipe, mostMadeAtOnce, usualLevel, usualSize} from './making/recipe.ts';
import type {PuzzleChoices, PuzzleStart} from './protocol.ts';
import {levels} from './rules/puzzle.ts';
import {sizeName} from './rules/words.ts';

const runners = (): Promise<typeof import('./commands/runners.ts')> => import('./commands/runners.ts');

/** The flags of `puzzle`, which its subcommands see too. */
const puzzleFields = {
	level: choiceOption('level', levels, usualLevel),
	board: parsedOption(
		'--board <size>',
		`rows by columns, from 5x5 to 15x15 (default: ${sizeName(usualSize)})`,
		parseBoard,
	),
	fleet: parsedOption(
		'--fleet <ships>',
		'lengths, such as 4,3,2; the usual fleet for the board by default',
		readFleet,
	),
	seed: seedOption('the puzzle that this text stands for (unranked)'),
	daily: dailyOption("play today's puzzle, or a past one, such as 2026-01-31"),
};

type PuzzleFlags = ValuesOf<typeof puzzleFields>;

function choosesPuzzle({level, board, fleet, seed}: PuzzleFlags): boolean {
	return [level, board, fleet, seed].some((value) => value !== undefined);
}

function choicesFrom({level = usualLevel, board: size = usualSize, fleet, seed}: PuzzleFlags): PuzzleChoices {
	orUsageError(checkRecipe({size, fleet}));
	return {level, size, fleet, seed};
}

/** Only somebody at the machine may name a file. */
type Where = 'local' | 'server';

const links = 'a puzz.link address or a game id of Boats';
const sourceHelp = {
	local: {usage: '[file|link]', kinds: `a file, ${links}`},
	server: {usage: '[link]', kinds: links},
};

function sourceOf(word: string, where: Where): PuzzleSource {
	if (isLink(word) || /^https?:/i.test(word)) {
		return {link: word};
	}

	if (where === 'server') {
		throw new UsageError(
			`${quote(word)} is not ${links}; no file can be named here, but "puzzle solve" reads standard input`,
		);
	}

	return {file: expandHome(word)};
}

function play(where: Where): PlayerCommand {
	const {usage, kinds} = sourceHelp[where];
	const start = combine(
		{word: optionalArgument(usage, `somebody else's puzzle: ${kinds}`, anyText), ...puzzleFields},
		({word, ...flags}): PuzzleStart | PuzzleSource => {
			const {daily} = flags;
			if ([word !== undefined, daily, choosesPuzzle(flags)].filter(Boolean).length > 1) {
				throw new UsageError(
					'Choose only one of --daily, a puzzle to read, or any of --level, --board, --fleet and --seed',
				);
			}

			if (word !== undefined) {
				return sourceOf(word, where);
			}

			return daily ? {type: 'dailyPuzzle', day: daily.day} : {type: 'newPuzzle', choices: choicesFrom(flags)};
		},
	);
	return command({
		name: 'puzzle',
		description: 'play Battleship solitaire, or make and solve puzzles',
		where,
		fields: {start},
		showsScreen: (): boolean => true,
		run: async (context, values): Promise<number> => (await runners()).runPlay(context, values.start),
	});
}

const makeRequest = combine(
	{
		...puzzleFields,
		count: optionWithDefault('--count <number>', 'how many', wholeNumber(1, mostMadeAtOnce), 1),
		json: asJson,
		html: flag('--html', 'as a sheet to print, with the answers on the last page'),
	},
	({count, json, html, ...flags}): MakeRequest => {
		if (flags.daily) {
			throw new UsageError('--daily is only for playing; leave it out');
		}

		if (json && html) {
			throw new UsageError('Choose --json or --html, not both');
		}

		const printed = html ? 'html' : 'text';
		return {choices: choicesFrom(flags), count, form: json ? 'json' : printed};
	},
);

const make = command({
	name: 'puzzle make',
	description: 'print new puzzles, by --level, --board, --fleet and --seed',
	where: 'anywhere',
	fields: {request: makeRequest},
	run: async (context, {request}): Promise<number> => (await runners()).runMake(context, request),
});

function solve(where: Where): PlayerCommand {
	const {usage, kinds} = sourceHelp[where];
	const request = combine(
		{
			...puzzleFields,
			word: optionalArgument(usage, `${kinds}; standard input by default`, anyText),
			steps: flag('--steps', 'with the reasoning'),
			json: asJson,
		},
		({word, steps, json, ...flags}): SolveRequest => {
			if (choosesPuzzle(flags) || flags.daily) {
				throw new UsageError(
					'puzzle solve takes only --steps and --json; give the fleet on a line of the puzzle, such as "Fleet: 4 3 2"',
				);
			}

			return {source: word === undefined || word === '-' ? undefined : sourceOf(word, where), steps, json};
		},
	);
	return command({
		name: 'puzzle solve',
		description: 'say whether puzzles have no answer, one or several',
		where,
		fields: {request},
		run: async (context, values): Promise<number> => (await runners()).runSolve(context, values.request),
	});
}

const commands: CommandsPart = [play('local'), play('server'), make, solve('local'), solve('server')];
export default commands;
