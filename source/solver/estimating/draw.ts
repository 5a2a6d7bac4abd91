import {mostShips} from '../../engine/rules/setup.ts';

/** Square roots of primes, as fractions of 2^32. No whole multiples of them ever fall into step. */
const strides = Int32Array.from([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47], (prime) =>
	Math.floor((Math.sqrt(prime) % 1) * 2 ** 32),
);

/** One layout as it is being drawn. */
export class Draw {
	/** The hulls laid so far. */
	readonly hulls = new Int32Array(mostShips);
	laid = 0;
	/** By ship group: the ships still to be laid. */
	readonly left: Int32Array;
	/** A measure of the time spent on all draws so far, which does not depend on the clock. */
	effort = 0;
	readonly #fleet: Int32Array;
	#number = 0;

	constructor(fleet: readonly number[]) {
		this.#fleet = Int32Array.from(fleet);
		this.left = Int32Array.from(fleet);
	}

	begin(): void {
		this.#number++;
		this.laid = 0;
		for (let shipGroup = 0; shipGroup < this.left.length; shipGroup++) {
			this.left[shipGroup] = this.#fleet[shipGroup] as number;
		}
	}

	/** From 0 to 1, to choose the next hull by. Over many draws these spread more evenly than random numbers. */
	fraction(): number {
		return (Math.imul(this.#number, strides[this.laid] as number) >>> 0) / 2 ** 32;
	}

	lay(hull: number, shipGroup: number): void {
		this.hulls[this.laid++] = hull;
		(this.left[shipGroup] as number)--;
	}
}
