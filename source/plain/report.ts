import {printShot} from '../engine/notation.ts';
import {otherSide, sides} from '../engine/rules.ts';
import type {Cancel} from '../play/clock.ts';
import {describeSaveProblem} from '../play/verdict.ts';
import type {Table} from './commands.ts';

/** Prints each result as it comes, whoever fired, and each change that a player would want to know of. */
export function reportEvents({lines, seat}: Table): Cancel {
	let before = seat.get();
	return seat.subscribe(() => {
		const view = seat.get();
		const warning = describeSaveProblem(view);
		if (warning && !before.saveProblem) {
			lines.print(warning);
		}

		const isCatchingUp = view.catchUps > before.catchUps;
		if (isCatchingUp) {
			lines.print('Caught up with another copy of this game.');
		}

		for (const side of sides) {
			const {shots, counters} = view.waters[otherSide(side)];
			const fresh = isCatchingUp ? 0 : counters.fired - before.waters[otherSide(side)].counters.fired;
			for (const shot of shots.slice(shots.length - fresh)) {
				lines.print(`${side === view.side ? '' : 'Enemy '}${printShot(view.rules, shot)}`);
			}

			if ((view.timeouts[side] ?? 0) > (before.timeouts[side] ?? 0)) {
				lines.print(`${side === view.side ? 'You' : view.names[side]} ran out of time.`);
			}

			if (side !== view.side && view.awayUntil?.[side] && !before.awayUntil?.[side]) {
				lines.print(`${view.names[side]} is away, and has two minutes to come back.`);
			}
		}

		before = view;
	});
}
