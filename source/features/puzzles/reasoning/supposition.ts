import type {Task} from '../../../engine/task.ts';
import type {Cell} from '../rules/puzzle.ts';
import {cellName} from '../rules/words.ts';
import {type Contradiction, findContradiction} from './contradiction.ts';
import type {Knowledge} from './knowledge.ts';
import {changeBetween, type Step, type Trial} from './technique.ts';
import {sweep, type Use} from './techniques.ts';

/** A guess at one cell, and the steps that lead from it to a contradiction. */
type Supposition = {readonly cell: Cell; readonly isShip: boolean; readonly uses: readonly Use[]};

/** A player can hold this many steps in mind. Made puzzles ask for no more. */
const mostShortSteps = 3;
/** Shortening is slow, so only the most promising suppositions are shortened. */
const mostShortened = 6;

function suppose(known: Knowledge, cell: Cell, isShip: boolean): Knowledge {
	const supposed = known.copy();
	supposed.setCell(cell, isShip);
	return supposed;
}

/** Reasons on in a position, and gives the steps if they end in a contradiction. */
export function refute(known: Knowledge): Use[] | undefined {
	const uses: Use[] = [];
	while (!findContradiction(known)) {
		const more = sweep(known, 'hard');
		if (more.length === 0) {
			return undefined;
		}

		uses.push(...more);
	}

	return uses;
}

/** The same, by two sweeps of the easy techniques, which is about as far as a player sees at a glance. */
function refuteQuickly(start: Knowledge): Use[] | undefined {
	const known = start.copy();
	const uses = [...sweep(known, 'easy'), ...sweep(known, 'easy')];
	return findContradiction(known) && uses;
}

function stillRefutes(start: Knowledge, uses: readonly Use[]): boolean {
	const known = start.copy();
	for (const {technique, subject} of uses) {
		technique.apply(known, subject);
	}

	known.work.spent += uses.length;
	return findContradiction(known) !== undefined;
}

/** Leaves out items, last first, until every one that is left is needed. */
export function keepNeeded<Item>(
	all: readonly Item[],
	isEnough: (items: readonly Item[]) => boolean,
): readonly Item[] {
	let items = all;
	for (let index = items.length - 1; index >= 0; index--) {
		const others = items.toSpliced(index, 1);
		items = isEnough(others) ? others : items;
	}

	return items.length < all.length ? keepNeeded(items, isEnough) : items;
}

export function shorten(start: Knowledge, uses: readonly Use[]): readonly Use[] {
	return keepNeeded(uses, (fewer) => stillRefutes(start, fewer));
}

export function holds(known: Knowledge, {cell, isShip, uses}: Supposition): boolean {
	return stillRefutes(suppose(known, cell, isShip), uses);
}

function shortest(known: Knowledge, refuted: readonly Supposition[]): Supposition | undefined {
	const quickestFirst = refuted.toSorted((a, b) => a.uses.length - b.uses.length);
	let best: Supposition | undefined;
	for (const {cell, isShip, uses} of quickestFirst.slice(0, mostShortened)) {
		const needed = shorten(suppose(known, cell, isShip), uses);
		best = best && best.uses.length <= needed.length ? best : {cell, isShip, uses: needed};
		if (best.uses.length <= 1) {
			break;
		}
	}

	return best;
}

export function findShortSupposition(known: Knowledge): Supposition | undefined {
	const refuted: Supposition[] = [];
	for (const cell of known.freeCells()) {
		for (const isShip of [true, false]) {
			const uses = refuteQuickly(suppose(known, cell, isShip));
			if (uses) {
				refuted.push({cell, isShip, uses});
			}
		}
	}

	const best = shortest(known, refuted);
	return best && best.uses.length <= mostShortSteps ? best : undefined;
}

/** Sets a cell if a short supposition settles it. Making a puzzle needs any such step, not the shortest. */
export function trySupposing(known: Knowledge, cell: Cell): boolean {
	for (const isShip of [true, false]) {
		const supposed = suppose(known, cell, isShip);
		const uses = refuteQuickly(supposed);
		if (uses && (uses.length <= mostShortSteps || shorten(supposed, uses).length <= mostShortSteps)) {
			known.setCell(cell, !isShip);
			return true;
		}
	}

	return false;
}

export function* findLongSupposition(known: Knowledge): Task<Supposition | undefined> {
	const refuted: Supposition[] = [];
	// What follows from a guess that stands would stand as a guess too, so it need not be tried.
	const standing: Knowledge[] = [];
	for (const cell of known.freeCells()) {
		yield 0;
		for (const isShip of [true, false]) {
			if (standing.some((other) => (isShip ? other.holdsShip(cell) : other.holdsWater(cell)))) {
				continue;
			}

			const supposed = suppose(known, cell, isShip);
			const uses = refute(supposed);
			if (uses) {
				refuted.push({cell, isShip, uses});
			} else {
				standing.push(supposed);
			}
		}
	}

	return shortest(known, refuted);
}

/** Each thing that would follow from a position, and the contradiction that they end in. */
export function tellRefutation(
	start: Knowledge,
	uses: readonly Use[],
): Pick<Trial, 'steps' | 'contradiction'> & {clauses: string[]} {
	const known = start.copy();
	const steps = uses.map(({technique, subject}) => {
		const before = known.copy();
		technique.apply(known, subject);
		const change = changeBetween(before, known);
		const {supposed, region} = technique.explain(before, subject, change);
		return {...change, supposed, region};
	});
	const contradiction = (findContradiction(known) as Contradiction)();
	return {steps, contradiction, clauses: [...steps, contradiction].map(({supposed}) => supposed)};
}

/** `a, b, and then c` */
export function inOrder(clauses: readonly string[]): string {
	return clauses
		.map((clause, index) => (index > 0 && index === clauses.length - 1 ? `and then ${clause}` : clause))
		.join(', ');
}

export function explainSupposition(known: Knowledge, {cell, isShip, uses}: Supposition): Step {
	const {clauses, steps, contradiction} = tellRefutation(suppose(known, cell, isShip), uses);
	const name = cellName(known.board.size, cell);
	const [guess, truth] = isShip ? ['a ship', 'water'] : ['water', 'ship'];
	const isShort = uses.length <= mostShortSteps;
	const told = isShort
		? inOrder(clauses)
		: `${clauses[0]}, ${clauses[1]}, and after ${uses.length - 2} more steps ${clauses.at(-1)}`;
	return {
		technique: isShort ? 'supposition' : 'long-supposition',
		level: 'expert',
		ship: isShip ? [] : [cell],
		water: isShip ? [cell] : [],
		region: [...new Set([cell, ...contradiction.region])],
		trial: {cell, isShip, steps, contradiction},
		reason: `If ${name} were ${guess}, ${told}, so ${name} is ${truth}`,
		...(isShort ? {} : {detail: [`If ${name} were ${guess}, ${inOrder(clauses)}`]}),
	};
}
