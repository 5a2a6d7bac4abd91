import {useCallback, useSyncExternalStore} from 'react';
import type {Watchable} from '../../common/observable.ts';
import {type LiveRows, widthOf} from '../../terminal/ink/cell-rows.ts';
import type {Row} from '../../terminal/output/cells.ts';
import {useTerminal} from '../context.ts';

/** Rows that follow a value, such as the cursor. A change is painted with no render, unless it changes their width. */
export function useLiveRows<Value>(
	source: Watchable<Value>,
	draw: (value: Value) => readonly Row[],
): LiveRows {
	const terminal = useTerminal();
	let value = source.get();
	let rows = draw(value);
	const current = (): readonly Row[] => {
		if (source.get() !== value) {
			value = source.get();
			rows = draw(value);
		}

		return rows;
	};

	const subscribe = useCallback(
		(checkWidth: () => void) =>
			source.subscribe(() => {
				checkWidth();
				terminal.repaint();
			}),
		[source, terminal],
	);
	useSyncExternalStore(subscribe, () => widthOf(current()));
	return current;
}
