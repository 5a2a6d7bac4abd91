import {BoundedCache} from './bounded-cache.ts';
import {type Census, takeCensus} from './counting/census.ts';
import {Packer} from './counting/packer.ts';
import {oddsOf} from './odds.ts';
import {admiralTargets} from './players/admiral.ts';
import {type Position, positionKey} from './position.ts';
import type {Odds} from './types.ts';

/**
 * Owns the solver's caches. What it remembers is a pure function of the position, so a warm analyst
 * answers as a cold one does. Openings are both the dearest positions and the ones that recur.
 */
export class Analyst {
	readonly #odds = new BoundedCache<Odds>(16_000);
	readonly #targets = new BoundedCache<readonly number[]>(100_000);
	#packer: Packer | undefined;

	census(position: Position): Census {
		const {rows, columns} = position.rules;
		if (this.#packer?.board.rows !== rows || this.#packer.board.columns !== columns) {
			this.#packer = new Packer(position.rules);
		}

		return takeCensus(position, this.#packer);
	}

	odds(position: Position): Odds {
		return this.#odds.get(positionKey(position), () => oddsOf(position, this.census(position)));
	}

	admiralTargets(position: Position): readonly number[] {
		return this.#targets.get(positionKey(position), () => admiralTargets(position, this.census(position)));
	}
}
