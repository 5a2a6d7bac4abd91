import {beside, countBits, covered, firstBit, mostAtOnce, span} from '../rules/bits.ts';
import type {PartialSolution} from '../rules/partial-solution.ts';

/** One node of the search: a position, and where the ships that are not yet placed may still go. */
export class Branch {
	/** The line whose count could not be met, after `narrow` has failed for that reason. */
	failedLine = 0;

	constructor(
		readonly position: PartialSolution,
		/** By line, the cells of the ships that are placed. */
		readonly placed: number[],
		/** By length, how many ships are not yet placed. */
		readonly left: number[],
		/** For each length of the fleet and each line, where a ship may start. See `slot`. */
		readonly starts: number[],
	) {}

	static from(position: PartialSolution): Branch {
		const {board} = position;
		const starts = board.lengths.flatMap((length) => board.everyStart(length));
		return new Branch(
			position,
			board.full.map(() => 0),
			[...board.ships],
			starts,
		);
	}

	copy(): Branch {
		return new Branch(this.position.copy(), this.placed.slice(), this.left.slice(), this.starts.slice());
	}

	/** Where `starts` keeps a line, for the fleet's longest length (kind 0), its next (kind 1) and so on. */
	slot(kind: number, line: number): number {
		return kind * this.placed.length + line;
	}

	#place(line: number, start: number, length: number): void {
		this.position.placeShip(line, span(start, length));
		this.position.board.add(this.placed, line, span(start, length));
		(this.left[length] as number)--;
	}

	/** Places a ship in a copy, and forbids that place in this branch. */
	splitOff(kind: number, line: number, start: number): Branch {
		(this.starts[this.slot(kind, line)] as number) ^= 1 << start;
		const tried = this.copy();
		tried.#place(line, start, this.position.board.lengths[kind] as number);
		return tried;
	}

	/** Sets every cell that plainly follows. False if the branch can hold no answer. */
	narrow(): boolean {
		const {position} = this;
		for (;;) {
			const before = position.changes;
			if (!this.#followCounts()) {
				return false;
			}

			if (position.changes === before) {
				if (!this.#placeWholeShips() || !this.#followFleet()) {
					return false;
				}

				if (position.changes === before) {
					return true;
				}
			}
		}
	}

	#followCounts(): boolean {
		const {position} = this;
		const {ship, board} = position;
		for (const line of board.lines) {
			const corners = beside((ship[line - 1] as number) | (ship[line + 1] as number));
			if ((corners & (ship[line] as number)) !== 0) {
				this.failedLine = line;
				return false;
			}

			position.setWater(line, corners);
			if (!position.isCounted(line)) {
				continue;
			}

			const free = position.free(line);
			const need = position.need(line);
			const spare = countBits(free) - need;
			if (need < 0 || spare < 0) {
				this.failedLine = line;
				return false;
			}

			if (need === 0) {
				position.setWater(line, free);
			} else if (spare === 0) {
				position.setShip(line, free);
			} else if (spare === 1) {
				// A ship in the next line would take away both cells at its corners.
				position.setWater(line - 1, (free << 1) & (free >> 1));
				position.setWater(line + 1, (free << 1) & (free >> 1));
			}
		}

		return board.hidden.every((hidden) => position.followHidden(hidden));
	}

	#placeWholeShips(): boolean {
		const {position, placed} = this;
		for (const line of position.board.lines) {
			let rest =
				position.ship[line] === placed[line] ? 0 : position.wholeShips(line) & ~(placed[line] as number);
			while (rest !== 0) {
				const run = rest & ~(rest + (rest & -rest));
				const length = countBits(run);
				const slot = this.slot(position.board.lengths.indexOf(length), line);
				if (this.left[length] === 0 || ((this.starts[slot] as number) & run & -run) === 0) {
					return false;
				}

				this.#place(line, firstBit(run), length);
				rest ^= run;
			}
		}

		return true;
	}

	#followFleet(): boolean {
		const reached = this.placed.slice();
		for (let kind = 0; kind < this.position.board.lengths.length; kind++) {
			if (!this.#dropStarts(kind, reached)) {
				return false;
			}
		}

		return this.#floodUnreached(reached) && this.#hasRoomForFleet();
	}

	/**
	 * Ships never touch, so no two share a corner of a cell, and a ship of n cells takes 2(n + 1) corners.
	 * False if the cells that are left have too few.
	 */
	#hasRoomForFleet(): boolean {
		const {position, placed, left} = this;
		const {board, water} = position;
		let spare = 0;
		let above = 0;
		// The line after the last row has no cells, and gives the corners along the bottom edge.
		for (let row = 1; row < board.firstColumn; row++) {
			const open = (board.full[row] as number) & ~((water[row] as number) | (placed[row] as number));
			spare += countBits(above | open | ((above | open) << 1));
			above = open;
		}

		for (const length of board.lengths) {
			spare -= 2 * (length + 1) * (left[length] as number);
		}

		return spare >= 0;
	}

	/**
	 * For one length, drops the starts that do not fit, and adds the cells that the others cover to `reached`.
	 * False if there is no room for the ships that are left.
	 */
	#dropStarts(kind: number, reached: number[]): boolean {
		const {position, placed, starts} = this;
		const length = position.board.lengths[kind] as number;
		const left = this.left[length] as number;
		let room = 0;
		for (let line = 1, slot = this.slot(kind, 1); left > 0 && line < placed.length; line++, slot++) {
			if (starts[slot] !== 0) {
				const fitting = position.fittingStarts(line, length, starts[slot] as number, placed[line] as number);
				starts[slot] = fitting;
				(reached[line] as number) |= covered(fitting, length);
				room += room < left ? mostAtOnce(fitting, length) : 0;
			}
		}

		return room >= left;
	}

	/** Makes water of the cells that no ship can reach along a row or a column. False if one of them is ship. */
	#floodUnreached(reached: readonly number[]): boolean {
		const {position} = this;
		const {board} = position;
		for (const row of board.rows) {
			const unreached =
				(board.full[row] as number) & ~((position.water[row] as number) | (reached[row] as number));
			for (let rest = unreached; rest !== 0; rest &= rest - 1) {
				const place = firstBit(rest);
				if ((((reached[board.firstColumn + place] as number) >> (row - 1)) & 1) === 0) {
					if ((((position.ship[row] as number) >> place) & 1) === 1) {
						this.failedLine = row;
						return false;
					}

					position.setWater(row, 1 << place);
				}
			}
		}

		return true;
	}
}
