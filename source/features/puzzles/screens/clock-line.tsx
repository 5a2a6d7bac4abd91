import {type ReactElement, useEffect, useState} from 'react';
import {derived, type Watchable} from '../../../common/observable.ts';
import type {Location} from '../../../engine/location.ts';
import {printLocation} from '../../../engine/notation/notation.ts';
import {cellRows} from '../../../terminal/ink/cell-rows.ts';
import {useAppearance, useShell} from '../../../ui/context.ts';
import {useLiveRows} from '../../../ui/hooks/use-live-rows.ts';
import {paint} from '../../../ui/paint.ts';
import {printSolvingTime} from '../text.ts';
import type {OpenPuzzleView} from '../views.ts';

type Props = {
	readonly view: OpenPuzzleView;
	/** The clock's reading at which the puzzle's time would have been nothing. */
	readonly zero: number;
	readonly cursor: Watchable<Location>;
	readonly width: number;
};

/** The cell under the cursor, the time and the hints. Only this row is drawn again each second. */
export function ClockLine({view, zero, cursor, width}: Props): ReactElement {
	const {clock} = useShell().session;
	const {theme} = useAppearance();
	const [, wake] = useState({});
	const milliseconds = Math.max(0, clock.elapsed() - zero);
	useEffect(() => clock.after(1000 - (milliseconds % 1000), () => wake({})));
	const time = printSolvingTime(milliseconds);
	const hints = String(view.hints);
	const rows = derived(cursor, (cell) => [
		paint(theme, [
			{text: ` ${printLocation(cell).padEnd(4)}`, tone: 'cursor'},
			{text: 'Time '.padStart(width - 13 - time.length - hints.length), tone: 'muted'},
			{text: time, tone: 'strong'},
			{text: '  Hints ', tone: 'muted'},
			{text: hints, tone: 'strong'},
		]),
	]);
	return cellRows(useLiveRows(rows), true);
}
