import {useRef} from 'react';
import type {LiveView} from '../../client/live-view.ts';
import type {Cancel} from '../../common/clock.ts';
import type {Watchable} from '../../common/observable.ts';
import {locationsFiredAt} from '../../engine/game/shot.ts';
import type {Location} from '../../engine/location.ts';
import {includesLocation, sameLocation} from '../../engine/location.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import {useShell} from '../context.ts';

/**
 * Where a second shot at a cell counts, a slip of the finger would cost one. Gives a filter that holds such
 * a shot back, with a warning, until it is asked for again with the cursor still there.
 */
export function useRepeatGuard({
	rules,
	policy,
	latest,
}: LiveView): (cells: readonly Location[], cursor: Watchable<Location>) => readonly Location[] {
	const {status} = useShell();
	const warned = useRef<{cell: Location; stopWatching: Cancel}>(undefined);
	function forget(): void {
		warned.current?.stopWatching();
		warned.current = undefined;
	}

	return (cells, cursor) => {
		const fired = locationsFiredAt(latest.get().waters[1].shots);
		const isConfirmed = (cell: Location): boolean =>
			warned.current !== undefined && sameLocation(cell, warned.current.cell);
		const isSlip = (cell: Location, index: number): boolean =>
			rules.repeat === 'counted' &&
			!policy.duel &&
			includesLocation([...fired, ...cells.slice(0, index)], cell) &&
			!isConfirmed(cell);
		const [slip, meant] = [cells.find(isSlip), cells.filter((cell, index) => !isSlip(cell, index))];
		forget();
		if (slip) {
			warned.current = {
				cell: slip,
				stopWatching: cursor.subscribe(() => sameLocation(cursor.get(), slip) || forget()),
			};
			status.say(`You have fired at ${printLocation(slip)} already. Fire again to spend a missile on it.`);
		}

		return meant;
	};
}
