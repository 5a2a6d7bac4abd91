import {useLayoutEffect, useState} from 'react';
import {Observable, type Watchable} from '../../common/observable.ts';
import {type LiveRows, widthOf} from '../../terminal/ink/cell-rows.ts';
import type {Row} from '../../terminal/output/cells.ts';
import {useTerminal, useWatch} from '../context.ts';

/** Rows that follow something, such as the cursor. A change is painted with no render, unless it changes their size. */
export function useLiveRows(source: Watchable<readonly Row[]>): LiveRows {
	const terminal = useTerminal();
	const [resizes] = useState(() => new Observable(0));
	useWatch(resizes);
	let rows = source.get();
	useLayoutEffect(() => {
		function follow(): void {
			const before = rows;
			rows = source.get();
			if (rows === before) {
				return;
			}

			if (rows.length === before.length && widthOf(rows) === widthOf(before)) {
				terminal.repaint();
			} else {
				resizes.set(resizes.get() + 1);
			}
		}

		follow();
		return source.subscribe(follow);
	});
	return () => rows;
}
