import {beside, countBits, firstBit} from '../rules/bits.ts';
import type {Cell} from '../rules/puzzle.ts';
import {cellName, lineName} from '../rules/words.ts';
import {describeHidden} from './hidden-counts.ts';
import type {Knowledge} from './knowledge.ts';
import {nameShipsLeft} from './technique.ts';

/** Puts a contradiction into words. Most are never shown, so this waits until it is asked. */
export type Contradiction = () => {readonly region: readonly Cell[]; readonly supposed: string};

function inLines(known: Knowledge): Contradiction | undefined {
	const {board, ship} = known;
	for (const line of board.lines) {
		const need = known.isCounted(line) ? known.need(line) : 0;
		if (need < 0 || need > countBits(known.free(line))) {
			return () => ({
				region: board.cellsAt(line),
				supposed: `${lineName(board.toLine(line))} ${need < 0 ? 'would pass' : 'could not reach'} its count of ${board.counts[line]}`,
			});
		}
	}

	for (const row of board.rows) {
		const touching = (ship[row] as number) & beside(ship[row + 1] as number);
		if (touching !== 0) {
			const below = beside(touching & -touching) & (ship[row + 1] as number);
			const region = [board.cellAt(row, firstBit(touching)), board.cellAt(row + 1, firstBit(below))];
			const names = region.map((cell) => cellName(board.size, cell));
			return () => ({region, supposed: `${names.join(' and ')} would touch at a corner`});
		}
	}

	for (const hidden of board.hidden) {
		const {need, free} = known.tally(hidden);
		if (need < 0 || need > free) {
			return () => {
				const {name, region} = describeHidden(known, hidden);
				const fault = need < 0 ? 'would pass' : 'could not reach';
				return {region, supposed: `${name} ${fault} the ${hidden.total} that the other counts leave`};
			};
		}
	}

	return undefined;
}

function inFleet(known: Knowledge): Contradiction | undefined {
	const {board, fleet} = known;
	const extra = fleet.left.findIndex((left) => left < 0);
	if (extra >= 0) {
		const supposed =
			board.ships[extra] === 0
				? `there would be a ship of ${extra}, which is not in the fleet`
				: `there would be too many ships of ${extra}`;
		return () => ({region: [], supposed});
	}

	for (const row of board.rows) {
		const stranded = known.unreached(row, (known.ship[row] as number) & ~(fleet.found[row] as number));
		if (stranded !== 0) {
			const cell = board.cellAt(row, firstBit(stranded));
			return () => ({
				region: [cell],
				supposed: `no ship left to find would fit over ${cellName(board.size, cell)}`,
			});
		}
	}

	const crowded = fleet.lengths.find((length) => known.room(length) < (fleet.left[length] as number));
	if (crowded !== undefined) {
		return () => ({region: [], supposed: `there would be no room for ${nameShipsLeft(known, crowded)}`});
	}

	return undefined;
}

/** The plainest sign that a position leads to no answer. */
export function findContradiction(known: Knowledge): Contradiction | undefined {
	known.work.spent += known.board.lines.length;
	return inLines(known) ?? inFleet(known);
}
