import {type Command, Option} from 'commander';
import {isDay} from '../../engine/calendar.ts';
import {quote} from '../../engine/refusal.ts';
import {parseBoard} from '../../engine/rules/setup.ts';
import type {PuzzleChoices} from '../../protocol/puzzles/commands.ts';
import {isLink} from '../../puzzle/formats/read.ts';
import {readFleet} from '../../puzzle/formats/text.ts';
import {checkRecipe, mostMadeAtOnce, usualLevel, usualSize} from '../../puzzle/making/recipe.ts';
import {type Level, levels, type Size} from '../../puzzle/rules/puzzle.ts';
import {sizeName} from '../../puzzle/rules/words.ts';
import {choiceOption, numberOption, orUsageError, parsePath, seedOption, UsageError} from './options.ts';
import {gameRequest} from './player.ts';
import type {PuzzleRequest, PuzzleSource} from './request.ts';

type PuzzleFlags = {level: Level; board?: Size; fleet?: number[]; seed?: string; daily?: true | string};

function choicesFrom({level, board: size = usualSize, fleet, seed}: PuzzleFlags): PuzzleChoices {
	orUsageError(checkRecipe({size, fleet}));
	return {level, size, fleet, seed};
}

/** Only somebody at the machine `mayNameFiles`. */
export function addPuzzleCommands(
	program: Command,
	request: (request: PuzzleRequest) => void,
	mayNameFiles: boolean,
): void {
	const argument = mayNameFiles ? '[file|link]' : '[link]';
	const sources = `${mayNameFiles ? 'a file, ' : ''}a puzz.link address or a game id of Boats`;
	function sourceOf(word: string): PuzzleSource {
		if (!isLink(word) && !/^https?:/i.test(word) && !mayNameFiles) {
			throw new UsageError(
				`${quote(word)} is not ${sources}; no file can be named here, but "puzzle solve" reads standard input`,
			);
		}

		return isLink(word) || /^https?:/i.test(word) ? {link: word} : {file: parsePath(word)};
	}

	const puzzle = program
		.command('puzzle')
		.description('play Battleship solitaire, or make and solve puzzles')
		.argument(argument, `somebody else's puzzle: ${sources}`)
		.addOption(choiceOption('level', levels, usualLevel))
		.addOption(
			new Option(
				'--board <size>',
				`rows by columns, from 5x5 to 15x15 (default: ${sizeName(usualSize)})`,
			).argParser((text) => orUsageError(parseBoard(text))),
		)
		.addOption(
			new Option(
				'--fleet <ships>',
				'lengths, such as 4,3,2; the usual fleet for the board by default',
			).argParser((text) => orUsageError(readFleet(text))),
		)
		.addOption(seedOption('the puzzle that this text stands for (unranked)'))
		.option('--daily [day]', "play today's puzzle, or a past one, such as 2026-01-31");
	const choosesPuzzle = (): boolean =>
		['level', 'board', 'fleet', 'seed'].some((flag) => puzzle.getOptionValueSource(flag) === 'cli');

	puzzle.action((word: string | undefined, flags: PuzzleFlags) => {
		const {daily} = flags;
		if ([word !== undefined, daily !== undefined, choosesPuzzle()].filter(Boolean).length > 1) {
			throw new UsageError(
				'Choose only one of --daily, a puzzle to read, or any of --level, --board, --fleet and --seed',
			);
		}

		const day = daily === true ? undefined : daily;
		if (day !== undefined && !isDay(day)) {
			throw new UsageError(`--daily takes a day such as 2026-01-31, or nothing, not ${quote(day)}`);
		}

		const {plain, quiet} = gameRequest(program);
		const start =
			word !== undefined
				? sourceOf(word)
				: daily
					? ({type: 'dailyPuzzle', day} as const)
					: ({type: 'newPuzzle', choices: choicesFrom(flags)} as const);
		request({command: 'puzzle', action: 'play', start, plain, quiet});
	});

	puzzle
		.command('make')
		.description('print new puzzles, by --level, --board, --fleet and --seed')
		.addOption(numberOption('--count', 'how many', [1, mostMadeAtOnce], 1))
		.option('--json', 'as JSON')
		.option('--html', 'as a sheet to print, with the answers on the last page')
		.action(({count, json, html}: {count: number; json?: boolean; html?: boolean}) => {
			const flags = puzzle.opts<PuzzleFlags>();
			if ((json && html) || flags.daily) {
				throw new UsageError(
					flags.daily ? '--daily is only for playing; leave it out' : 'Choose --json or --html, not both',
				);
			}

			request({
				command: 'puzzle',
				action: 'make',
				choices: choicesFrom(flags),
				count,
				form: json ? 'json' : html ? 'html' : 'text',
			});
		});

	puzzle
		.command('solve')
		.description('say whether puzzles have no answer, one or several')
		.argument(argument, `${sources}; standard input by default`)
		.option('--steps', 'with the reasoning')
		.option('--json', 'as JSON')
		.action((word: string | undefined, {steps = false, json = false}: {steps?: boolean; json?: boolean}) => {
			if (choosesPuzzle() || puzzle.opts<PuzzleFlags>().daily) {
				throw new UsageError(
					'puzzle solve takes only --steps and --json; give the fleet on a line of the puzzle, such as "Fleet: 4 3 2"',
				);
			}

			request({
				command: 'puzzle',
				action: 'solve',
				source: word === undefined || word === '-' ? undefined : sourceOf(word),
				steps,
				json,
			});
		});
}
