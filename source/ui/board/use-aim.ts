import {useState} from 'react';
import {type Location, sameLocation} from '../../engine/location.ts';
import {parseLocation} from '../../engine/notation.ts';
import type {BoardSize} from '../../engine/rules.ts';
import {useShell} from '../context.ts';
import {usePaste} from '../hooks/use-input.ts';
import type {Key} from '../keyboard.ts';
import {aimAt, aimWithKey} from './aim.ts';

export type Aiming = {
	readonly cursor: Location;
	moveTo(cell: Location): void;
	/** Takes a key that the screen has no other use for. */
	press(key: Key): void;
	point(cell: Location, isDrag: boolean): void;
	/** The cursor's cell, unless the last thing typed was off the board. */
	commit(): Location | undefined;
};

/** Aiming by arrows, typing, pasting and mouse. */
export function useAim(
	board: BoardSize,
	start: Location | undefined,
	onFire: (cell: Location) => void,
): Aiming {
	const {status, keyboard} = useShell();
	const [aim, setAim] = useState(aimAt(start ?? {row: 0, column: 0}));
	const commit = (): Location | undefined => {
		setAim(aimAt(aim.cursor));
		return status.showRefusal(aim.error) ? undefined : aim.cursor;
	};

	usePaste((text) => {
		if (!keyboard.isCaptured) {
			const cell = parseLocation(board, text);
			setAim(status.showRefusal(cell) ? {...aimAt(aim.cursor), error: cell} : aimAt(cell));
		}
	});

	return {
		cursor: aim.cursor,
		commit,
		moveTo: (cell: Location): void => setAim(aimAt(cell)),
		press(key: Key): void {
			if (key === 'enter' || key === ' ') {
				const cell = commit();
				if (cell) {
					onFire(cell);
				}
			} else {
				const next = aimWithKey(board, aim, key);
				status.showRefusal(next.error);
				setAim(next);
			}
		},
		point(cell: Location, isDrag: boolean): void {
			const isSecondClick = !isDrag && aim.isClicked === true && sameLocation(cell, aim.cursor);
			setAim({...aimAt(cell), isClicked: !isSecondClick});
			if (isSecondClick) {
				onFire(cell);
			}
		},
	};
}
