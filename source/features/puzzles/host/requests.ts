import {createHash} from 'node:crypto';
import {isDeepStrictEqual} from 'node:util';
import {dailyGrace, firstDay, isDay} from '../../../engine/calendar.ts';
import {count} from '../../../engine/notation/notation.ts';
import {drawSeed} from '../../../engine/random/random.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Connection} from '../../../host/connection.ts';
import {viewToday} from '../../../host/games/daily.ts';
import type {Resources} from '../../../host/resources.ts';
import {needsName} from '../../../protocol/accounts.ts';
import type {Answer, Given} from '../../../protocol/commands.ts';
import type {Jobs} from '../../../solver/types.ts';
import {describeAssumedFleet} from '../formats/solutions.ts';
import {localPuzzleLimits, type PuzzleLimits, serverPuzzleLimits} from '../limits.ts';
import {checkCount, type Recipe, usualLevel, usualSize} from '../making/recipe.ts';
import type {PuzzleChoices} from '../protocol.ts';
import type {PlayablePuzzle} from '../reasoning/solve.ts';
import {isShip, type Puzzle, sizeOf, usualFleet} from '../rules/puzzle.ts';
import {givenMarks, newRecord, play} from '../rules/record.ts';
import type {PuzzleResult, PuzzleSettings, SavedPuzzle} from '../rules/saved.ts';
import {isSolved} from '../rules/view.ts';
import {type OpenPuzzleView, puzzleIdPrefix} from '../views.ts';
import {OpenPuzzle} from './open-puzzle.ts';
import {canDiscard, readStoredPuzzles, type StoredPuzzles} from './overview.ts';

type Opened = Promise<OpenPuzzleView | Refusal>;

const longJobs: readonly (keyof Jobs)[] = ['makePuzzles', 'importPuzzle', 'solvePuzzles'];

/** The same puzzle always has the same id, so opening it again carries on from the last move. */
function idOf({rows, columns, fleet, grid}: Puzzle): string {
	return (
		puzzleIdPrefix +
		createHash('sha256')
			.update(JSON.stringify([rows, columns, fleet, grid]))
			.digest('hex')
			.slice(0, 8)
	);
}

function noSuchPuzzle(id: string): Refusal {
	return refuse(`You have no unfinished puzzle with the id ${quote(id)}`);
}

/** Opens, makes and solves puzzles for one connection. */
export class PuzzleRequests {
	readonly #connection: Connection;
	readonly #resources: Resources;
	readonly #limits: PuzzleLimits;
	#open: OpenPuzzle | undefined;

	constructor(connection: Connection, resources: Resources) {
		this.#connection = connection;
		this.#resources = resources;
		this.#limits = resources.isServer ? serverPuzzleLimits : localPuzzleLimits;
	}

	at<Result>(id: string, use: (open: OpenPuzzle) => Promise<Result>): Promise<Result> | Refusal {
		return this.#open?.id === id ? use(this.#open) : refuse('That puzzle is no longer open', 'cancelled');
	}

	async openNew({job, choices = {}}: Given<'newPuzzle'>): Opened {
		const made = await this.#ask(job, 'makePuzzle', this.#recipeFor(choices));
		if (isRefusal(made)) {
			return made;
		}

		const hasUsualFleet = made.puzzle.fleet.join() === usualFleet(sizeOf(made.puzzle)).join();
		return this.#start(made, {id: idOf(made.puzzle), isRanked: hasUsualFleet && choices.seed === undefined});
	}

	async openImported({job, text}: Given<'importPuzzle'>): Opened {
		const read =
			this.#checkLength(text) ??
			(await this.#ask(job, 'importPuzzle', {text, limit: this.#limits.positions}));
		if (isRefusal(read)) {
			return read;
		}

		if (isSolved(read.puzzle, givenMarks(read.puzzle))) {
			return refuse('Every ship of that puzzle is given, so there is nothing to solve');
		}

		const view = await this.#start(read, {id: idOf(read.puzzle), isRanked: false});
		return isRefusal(view) || !read.isFleetAssumed
			? view
			: {...view, greeting: describeAssumedFleet(read.puzzle)};
	}

	async openDaily({job, day: asked}: Given<'dailyPuzzle'>): Opened {
		const today = viewToday(this.#resources);
		const day = asked ?? today.day;
		if (asked !== undefined && (!isDay(day) || day < firstDay || day > today.day)) {
			return refuse(`There is no daily puzzle for ${day}; choose a day from ${firstDay} to ${today.day}`);
		}

		const guestProblem = needsName(this.#connection.player, 'The daily puzzle');
		if (guestProblem) {
			return guestProblem;
		}

		this.#connection.update({today});
		const made = await this.#ask(job, 'dailyPuzzle', {day, secret: this.#resources.dailySeed(day)});
		const dueBy = day === today.day ? today.endsAt + dailyGrace : undefined;
		return isRefusal(made) ? made : this.#start(made, {id: puzzleIdPrefix + day, isRanked: true, day, dueBy});
	}

	async resume(id: string): Opened {
		await this.close();
		const stored = await readStoredPuzzles(this.#connection);
		const saved = stored.unfinished.find((other) => other.id === id.toLowerCase());
		return saved ? this.#show(saved, stored) : noSuchPuzzle(id);
	}

	async close(id = this.#open?.id): Promise<undefined> {
		const open = this.#open;
		if (open && open.id === id) {
			this.#open = undefined;
			await open.close();
		}
	}

	async discard(id: string): Promise<Refusal | undefined> {
		const {player, storage} = this.#connection;
		const saved = (await readStoredPuzzles(this.#connection)).unfinished.find(
			(other) => other.id === id.toLowerCase(),
		);
		if (!saved) {
			return noSuchPuzzle(id);
		}

		if (!canDiscard(saved, this.#resources.clock.now())) {
			return refuse('A daily puzzle cannot be discarded until its day is over');
		}

		await storage.puzzles.discardPuzzle(player.id, {account: saved.account, id: saved.id});
		return undefined;
	}

	async changeSettings({showsBroken, fillsWater}: Given<'puzzleSettings'>): Promise<PuzzleSettings> {
		const {player, storage} = this.#connection;
		const before = (await readStoredPuzzles(this.#connection)).settings;
		const settings = {
			showsBroken: showsBroken ?? before.showsBroken,
			fillsWater: fillsWater ?? before.fillsWater,
		};
		if (!isDeepStrictEqual(settings, before)) {
			await storage.puzzles.changePuzzleSettings(player.id, settings);
		}

		this.#open?.applySettings(settings);
		return settings;
	}

	async make({job, choices = {}, count}: Given<'makePuzzles'>): Promise<Answer<'makePuzzles'>> {
		return (
			checkCount(count, this.#limits.made) ??
			this.#ask(job, 'makePuzzles', {recipe: this.#recipeFor(choices), count})
		);
	}

	async solve({job, text, withSteps}: Given<'solvePuzzles'>): Promise<Answer<'solvePuzzles'>> {
		const {solved: most, positions: limit} = this.#limits;
		return this.#checkLength(text) ?? this.#ask(job, 'solvePuzzles', {text, withSteps, most, limit});
	}

	#checkLength(text: string): Refusal | undefined {
		const {characters} = this.#limits;
		return text.length > characters
			? refuse(`Puzzles can be read from at most ${count(characters, 'character')}`)
			: undefined;
	}

	#recipeFor({level = usualLevel, size = usualSize, fleet, seed}: PuzzleChoices): Recipe {
		return {level, size, fleet, seed: seed ?? drawSeed(this.#resources.random)};
	}

	#ask<Kind extends keyof Jobs>(
		job: number,
		kind: Kind,
		question: Jobs[Kind]['question'],
	): Promise<Jobs[Kind]['answer'] | Refusal> {
		const {solver} = this.#connection;
		const isLong = longJobs.includes(kind);
		return this.#connection.runJob(job, (options) => solver.ask(kind, question, {...options, isLong}));
	}

	/** Carries on with the player's attempt at a puzzle if there is one, and else begins one. */
	async #start(
		{puzzle, answer, level}: PlayablePuzzle,
		terms: Pick<SavedPuzzle, 'id' | 'isRanked' | 'day' | 'dueBy'>,
	): Opened {
		await this.close();
		const stored = await readStoredPuzzles(this.#connection);
		const begun = stored.unfinished.find(({id}) => id === terms.id);
		if (begun) {
			return this.#show(begun, stored);
		}

		// A daily puzzle that counts is never refused, so that a full list cannot break a streak.
		if (terms.dueBy === undefined && stored.unfinished.length >= this.#limits.unfinished) {
			return refuse(
				`You have ${stored.unfinished.length} unfinished puzzles; solve or discard one first, under Resume`,
			);
		}

		const now = this.#resources.clock.now();
		const result = terms.day === undefined ? undefined : stored.results.find(({day}) => day === terms.day);
		const ship = result ? [...answer.join('')].flatMap((symbol, cell) => (isShip(symbol) ? cell : [])) : [];
		const saved: SavedPuzzle = {
			...terms,
			puzzle,
			answer,
			level,
			size: sizeOf(puzzle),
			account: this.#connection.account,
			record: play(puzzle, newRecord(puzzle), {ship}),
			hints: result?.hints ?? 0,
			milliseconds: result?.milliseconds ?? 0,
			startedAt: now,
			updatedAt: now,
			saves: 0,
		};
		return this.#show(saved, stored, result);
	}

	#show(saved: SavedPuzzle, stored: StoredPuzzles, result?: PuzzleResult): Opened {
		const open = new OpenPuzzle(this.#connection, this.#resources, saved, stored.settings);
		this.#open = open;
		return open.begin(result, stored.results);
	}
}
