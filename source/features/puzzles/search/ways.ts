import {countBits, firstBit} from '../rules/bits.ts';
import type {Branch} from './branch.ts';

/** A way to choose what the search tries next. Each is enough to settle any puzzle, given time. */
export type Way = {
	/**
	 * Makes a choice in a copy of a narrowed branch, and rules it out in the branch itself. Nothing if the branch is
	 * an answer. `failures` has, by line, how often it has ended a branch.
	 */
	split(branch: Branch, failures: readonly number[]): Branch | undefined;
	/** Set where choices improve as the search learns, so that each turn should make the first ones again. */
	readonly startsAfresh?: boolean;
};

/** The item with the highest score above zero, or -1. */
function best(items: readonly number[], scoreOf: (item: number) => number): number {
	let found = -1;
	let highest = 0;
	for (const item of items) {
		const score = scoreOf(item);
		if (score > highest) {
			found = item;
			highest = score;
		}
	}

	return found;
}

/** Places the longest ship, in the line that needs the greatest share of its free cells. */
function placeLongest(branch: Branch): Branch | undefined {
	const {position, starts, left} = branch;
	const {lengths, lines} = position.board;
	const kind = lengths.findIndex((length) => left[length] !== 0);
	if (kind < 0) {
		return undefined;
	}

	const line = best(lines, (other) =>
		starts[branch.slot(kind, other)] === 0
			? 0
			: 1 + Math.max(0, position.need(other)) / (countBits(position.free(other)) + 1),
	);
	return branch.splitOff(kind, line, firstBit(starts[branch.slot(kind, line)] as number));
}

/** Makes a cell ship, in lines that have often failed and are nearly filled, since those end a wrong branch soonest. */
function setUrgentCell(branch: Branch, failures: readonly number[]): Branch | undefined {
	const {position} = branch;
	const {board} = position;
	const urgency = (line: number): number =>
		position.free(line) === 0 ? 0 : (failures[line] as number) / countBits(position.free(line));
	const line = best(board.lines, urgency);
	if (line < 0) {
		return undefined;
	}

	const crossing = best(board.isRow(line) ? board.columns : board.rows, (other) =>
		(position.free(line) >> board.indexOf(other)) & 1 ? urgency(other) : 0,
	);
	const place = board.indexOf(crossing);
	const tried = branch.copy();
	tried.position.setShip(line, 1 << place);
	position.setWater(line, 1 << place);
	return tried;
}

/** Places the longest ship that can begin at the first cell where any can. On a crowded board, wasted room shows at once. */
function packFromTop(branch: Branch): Branch | undefined {
	const {position, placed, starts, left} = branch;
	const {board, water} = position;
	const openIn = (row: number): number =>
		(board.full[row] as number) & ~((water[row] as number) | (placed[row] as number));
	const row = board.rows.find((other) => openIn(other) !== 0);
	if (row === undefined) {
		return undefined;
	}

	const place = firstBit(openIn(row));
	const acrossAndDown = [
		[row, place],
		[board.crossing(row, place), board.indexOf(row)],
	] as const;
	for (const [kind, length] of board.lengths.entries()) {
		for (const [line, start] of acrossAndDown) {
			if (left[length] !== 0 && ((starts[branch.slot(kind, line)] as number) >> start) & 1) {
				return branch.splitOff(kind, line, start);
			}
		}
	}

	throw new Error('Narrowing left a cell that no ship can reach');
}

export const everyWay: readonly Way[] = [
	{split: placeLongest},
	{split: setUrgentCell, startsAfresh: true},
	{split: packFromTop},
];
