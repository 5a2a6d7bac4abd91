import {cellIndex, isOnBoard} from '../engine/location.ts';
import type {Rules} from '../engine/rules.ts';
import type {Evidence, Shot} from '../engine/shot.ts';
import {type Berth, berthCells, berthsWithin, bowOf, strideOf} from './berth.ts';

export const unfired = 0;
export const missed = 1;
export const struck = 2;
export type Mark = typeof unfired | typeof missed | typeof struck;

/** What a history says, with its order boiled down to where each sunk ship may lie. */
export type Position = {
	readonly rules: Rules;
	readonly marks: readonly Mark[];
	/** For each ship, the berths it may have sunk in; nothing unless its sinking was announced. */
	readonly wrecks: readonly (readonly Berth[] | undefined)[];
	/** False when the shots contradict each other outright. True does not promise that a layout fits. */
	readonly coherent: boolean;
};

export function readPosition({rules, shots}: Evidence): Position {
	const marks = new Array<Mark>(rules.rows * rules.columns).fill(unfired);
	const wrecks: (Berth[] | undefined)[] = rules.fleet.map(() => undefined);

	function record(shot: Shot): boolean {
		if (!isOnBoard(rules, shot.location)) {
			return false;
		}

		const cell = cellIndex(rules, shot.location);
		const before = marks[cell];
		const mark = shot.result === 'miss' ? missed : struck;
		marks[cell] = mark;
		if (shot.result !== 'sunk' || (shot.ship === undefined && rules.sinking === 'silent')) {
			return before === unfired || before === mark;
		}

		const ship = shot.ship ?? -1;
		const kind = rules.fleet[ship];
		if (!kind || before !== unfired || wrecks[ship]) {
			return false;
		}

		wrecks[ship] = wreckBerths(rules, marks, shot, kind.length);
		return true;
	}

	let coherent = true;
	for (const shot of shots) {
		if (shot.result !== 'repeat' && !record(shot)) {
			coherent = false;
		}
	}

	return {rules, marks, wrecks, coherent};
}

/** A ship sinks on cells that have been hit by then, which is why the order of shots matters. */
function wreckBerths(rules: Rules, marks: readonly Mark[], shot: Shot, length: number): Berth[] {
	const {wreck, location} = shot;
	if (wreck && (wreck.length !== length || !wreck.every((cell) => isOnBoard(rules, cell)))) {
		return [];
	}

	const required = [location, ...(wreck ?? [])].map((cell) => cellIndex(rules, cell));
	if (wreck && new Set(required.slice(1)).size !== length) {
		return [];
	}

	return berthsWithin(rules, length, (cell) => marks[cell] === struck).filter((berth) => {
		const cells = berthCells(rules, berth, length);
		return required.every((cell) => cells.includes(cell));
	});
}

/** Where a ship may lie, going by the shots and not yet by the other ships. */
export function fittingBerths({rules, marks, wrecks}: Position, ship: number): readonly Berth[] {
	const wreck = wrecks[ship];
	if (wreck) {
		return wreck;
	}

	const length = rules.fleet[ship]?.length ?? 0;
	const berths = berthsWithin(rules, length, (cell) => marks[cell] !== missed);
	if (rules.sinking === 'silent') {
		return berths;
	}

	// Had every cell been hit, the sinking would have been announced.
	return berths.filter((berth) => {
		for (let step = 0; step < length; step++) {
			if (marks[bowOf(berth) + step * strideOf(rules, berth)] === unfired) {
				return true;
			}
		}

		return false;
	});
}

export function cellsMarked({marks}: Position, mark: Mark): number[] {
	const cells: number[] = [];
	for (let cell = 0; cell < marks.length; cell++) {
		if (marks[cell] === mark) {
			cells.push(cell);
		}
	}

	return cells;
}

/** Equal for two positions only if everything that the solver derives from them is equal. */
export function positionKey({rules, marks, wrecks, coherent}: Position): string {
	const ships = rules.fleet.map((kind, ship) => `${kind.length}:${wrecks[ship] ?? 'afloat'}`);
	return [coherent, rules.columns, rules.sinking, ...ships, String.fromCharCode(...marks)].join(' ');
}
