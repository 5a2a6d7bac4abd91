import pLimit from 'p-limit';
import type {Location} from '../../../engine/location.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Connection} from '../../../host/connection.ts';
import type {Resources} from '../../../host/resources.ts';
import type {PuzzleAction} from '../protocol.ts';
import type {Hint} from '../reasoning/hint.ts';
import {check} from '../rules/check.ts';
import type {Cell, Puzzle} from '../rules/puzzle.ts';
import {type Marks, play} from '../rules/record.ts';
import type {PuzzleResult, PuzzleSettings, SavedPuzzle} from '../rules/saved.ts';
import {isSolved, viewPuzzle} from '../rules/view.ts';
import {withWaterRoundShips} from '../rules/water.ts';
import {comparePuzzleScores, type DailySolvers, isSameKind, puzzleBests, puzzleStreak} from '../scores.ts';
import type {HintView, OpenPuzzleView, PuzzleEnding} from '../views.ts';
import {act, type Stroke} from './actions.ts';
import {readStoredPuzzles} from './overview.ts';
import {Stopwatch} from './stopwatch.ts';

type Change = Partial<Pick<SavedPuzzle, 'record' | 'hints'>>;

/** The hint for one set of marks, and how many presses of it have been answered. */
type HintInProgress = {readonly marks: Marks; readonly found: Promise<Hint | undefined>; presses: number};

const alreadySolved = refuse('This puzzle is solved');

/** Nothing, unless the puzzle is solved. */
function resultOf(saved: SavedPuzzle): PuzzleResult | undefined {
	if (!isSolved(saved.puzzle, saved.record.marks)) {
		return undefined;
	}

	const {id, size, level, day, isRanked, hints, milliseconds, startedAt, updatedAt, dueBy} = saved;
	const isOnTime = dueBy !== undefined && updatedAt <= dueBy;
	return {id, size, level, day, isRanked, hints, milliseconds, startedAt, solvedAt: updatedAt, isOnTime};
}

function endingOf(result: PuzzleResult, results: readonly PuzzleResult[]): PuzzleEnding {
	const earlier = results.filter(
		(other) =>
			other.solvedAt <= result.solvedAt && !(other.id === result.id && other.startedAt === result.startedAt),
	);
	const earlierBest = puzzleBests(earlier).find((best) => isSameKind(best, result));
	const {isRanked, day} = result;
	return {
		isRanked,
		earlierBest,
		isNewBest: isRanked && (!earlierBest || comparePuzzleScores(result, earlierBest) < 0),
		streak: result.isOnTime && day ? puzzleStreak([...earlier, result], day) : undefined,
	};
}

/** Such a hint comes only while the water is not filled in, and is not counted. */
function isWaterRoundShips(
	puzzle: Puzzle,
	marks: Marks,
	{kind, move: {ship = [], water = []}}: Hint,
): boolean {
	const filled = withWaterRoundShips(puzzle, marks);
	return kind === 'step' && ship.length === 0 && water.every((cell) => filled[cell] === '~');
}

function cellsNamedBy({region, move, trial}: Hint): Cell[] {
	const supposed = trial?.steps.flatMap((step) => [...step.region, ...step.ship, ...step.water]) ?? [];
	return [...new Set([...region, ...Object.values(move).flat(), ...supposed])];
}

/** The puzzle that one connection is playing. It takes actions in order, and saves each before it is shown. */
export class OpenPuzzle {
	readonly #connection: Connection;
	readonly #resources: Resources;
	#saved: SavedPuzzle;
	#settings: PuzzleSettings;
	readonly #stopwatch: Stopwatch;
	#stroke: Stroke | undefined;
	#hint: HintInProgress | undefined;
	#ending: PuzzleEnding | undefined;
	#solvers: DailySolvers | undefined;
	readonly #inTurn = pLimit(1);

	constructor(connection: Connection, resources: Resources, saved: SavedPuzzle, settings: PuzzleSettings) {
		this.#connection = connection;
		this.#resources = resources;
		this.#saved = saved;
		this.#settings = settings;
		this.#stopwatch = new Stopwatch(connection, resources.clock, saved.milliseconds);
	}

	get id(): string {
		return this.#saved.id;
	}

	/** Gives the first view. With a result, the puzzle was solved earlier and is only to be looked at. */
	begin(
		result: PuzzleResult | undefined,
		results: readonly PuzzleResult[],
	): Promise<OpenPuzzleView | Refusal> {
		return this.#inTurn(async () => {
			if (result) {
				this.#ending = endingOf(result, results);
				this.#stopwatch.close();
			}

			// Other puzzles are not saved until their first move, but a daily puzzle's clock counts from the first look.
			const refusal =
				!result && this.#saved.dueBy !== undefined && this.#saved.saves === 0
					? await this.#change(() => ({}))
					: undefined;
			await this.#readSolvers();
			return refusal ?? this.#view();
		});
	}

	mark(action: PuzzleAction, cells: readonly Location[]): Promise<OpenPuzzleView | Refusal> {
		this.#stopwatch.resume();
		return this.#inTurn(async () => {
			let stroke: Stroke | undefined;
			const refusal = await this.#change((saved) => {
				// A drag cannot go on in a record that another connection has changed.
				const before = {record: saved.record, stroke: this.#stroke};
				this.#stroke = undefined;
				const acted = act(saved.puzzle, before, action, cells);
				if (isRefusal(acted)) {
					return acted;
				}

				stroke = acted.stroke;
				return acted.record === saved.record ? undefined : {record: acted.record};
			});
			this.#stroke = refusal ? undefined : stroke;
			// A drag that ends the puzzle may go on for a cell or two.
			return (action === 'paint' && this.#ending ? undefined : refusal) ?? this.#view();
		});
	}

	/** Moves do not wait for the solver. If one comes first, the hint is looked for again. */
	async hint(): Promise<OpenPuzzleView | Refusal> {
		this.#stopwatch.resume();
		const pending = await this.#inTurn(async () => this.#findHint());
		const hint = await pending.found.catch((error: unknown) => {
			this.#hint = undefined;
			throw error;
		});
		const answer = await this.#inTurn(async () =>
			pending.marks === this.#marks ? this.#press(pending, hint) : undefined,
		);
		return answer ?? this.hint();
	}

	check(): Promise<ReturnType<typeof check>> {
		return this.#inTurn(async () => check(this.#saved.answer, this.#marks));
	}

	view(): Promise<OpenPuzzleView> {
		return this.#inTurn(async () => this.#view());
	}

	applySettings(settings: PuzzleSettings): void {
		if (settings.fillsWater !== this.#settings.fillsWater) {
			this.#hint = undefined;
		}

		this.#settings = settings;
	}

	/** Saves the time since the last move. */
	close(): Promise<unknown> {
		this.#stopwatch.close();
		return this.#inTurn(async () => (this.#saved.saves > 0 ? this.#change(() => ({})) : undefined));
	}

	get #marks(): Marks {
		return this.#saved.record.marks;
	}

	/** Time in two connections at once is counted once. */
	get #milliseconds(): number {
		const running = this.#ending ? 0 : this.#stopwatch.milliseconds;
		return Math.max(this.#saved.milliseconds, running);
	}

	#findHint(): HintInProgress {
		const marks = this.#marks;
		const {puzzle, answer} = this.#saved;
		if (this.#hint?.marks !== marks) {
			this.#hint = {
				marks,
				presses: 0,
				found: this.#connection.solver.ask('puzzleHint', {
					puzzle,
					answer,
					marks,
					fillsWater: this.#settings.fillsWater,
				}),
			};
		}

		return this.#hint;
	}

	async #press(
		pending: HintInProgress,
		hint: Hint | undefined,
	): Promise<OpenPuzzleView | Refusal | undefined> {
		if (!hint) {
			return alreadySolved;
		}

		const isMistake = hint.kind === 'mistake';
		const {region, reason, detail, trial, move} = hint;
		// A mistake's region is one cell, which gives its reason away, so the first press shows both.
		const presses = pending.presses + (isMistake && pending.presses === 0 ? 2 : 1);
		const isMade = presses > 2;
		const isCounted = pending.presses === 0 && !isWaterRoundShips(this.#saved.puzzle, pending.marks, hint);
		this.#stroke = undefined;
		const refusal = await this.#change(({puzzle, record, hints}) => {
			if (isMade) {
				return {record: play(puzzle, record, move)};
			}

			return isCounted ? {hints: hints + 1} : undefined;
		});
		if (refusal) {
			return refusal;
		}

		pending.presses = presses;
		this.#hint = isMade ? undefined : pending;
		return this.#view(
			presses === 1
				? {isMistake, region}
				: {isMistake, region: cellsNamedBy(hint), reason, detail, trial, isMade},
		);
	}

	/** Saves a change. If another connection has played on, the change is made to what that has saved. */
	async #change(
		changeOf: (saved: SavedPuzzle) => Change | Refusal | undefined,
	): Promise<Refusal | undefined> {
		const {player, storage} = this.#connection;
		const change = this.#ending ? alreadySolved : changeOf(this.#saved);
		if (!change || isRefusal(change)) {
			return change;
		}

		const next = {
			...this.#saved,
			...change,
			updatedAt: this.#resources.clock.now(),
			milliseconds: this.#milliseconds,
			saves: this.#saved.saves + 1,
		};
		const result = resultOf(next);
		const conflict = await storage.puzzles.savePuzzle(player.id, next, result);
		if (conflict === 'ended') {
			return refuse('This puzzle has been solved or discarded in another window');
		}

		this.#saved = conflict ?? next;
		if (conflict) {
			return this.#change(changeOf);
		}

		if (result) {
			this.#stopwatch.close();
			const {results} = await readStoredPuzzles(this.#connection);
			this.#ending = endingOf({...result, isRanked: result.isRanked && !player.isGuest}, results);
			await this.#readSolvers();
		}

		return undefined;
	}

	async #readSolvers(): Promise<void> {
		const {player, storage} = this.#connection;
		const {day} = this.#saved;
		if (this.#resources.isServer && day !== undefined) {
			this.#solvers = await storage.puzzles.puzzleSolvers(player.id, day);
		}
	}

	#view(hint?: HintView): OpenPuzzleView {
		const {id, size, level, day, puzzle, record, hints, saves} = this.#saved;
		const {showsBroken, fillsWater} = this.#settings;
		const {marks} = record;
		const board = viewPuzzle(puzzle, fillsWater ? withWaterRoundShips(puzzle, marks) : marks);
		return {
			id,
			size,
			level,
			day,
			puzzle,
			hints,
			hint,
			board: showsBroken ? board : {...board, broken: []},
			marks,
			showsBroken,
			fillsWater,
			hasBookmark: record.bookmark !== undefined,
			isSaved: saves > 0,
			milliseconds: this.#milliseconds,
			ending: this.#ending,
			solvers: this.#solvers,
		};
	}
}
