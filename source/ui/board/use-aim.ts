import {useState} from 'react';
import {type Location, sameLocation} from '../../engine/location.ts';
import {parseLocation} from '../../engine/notation.ts';
import type {BoardSize} from '../../engine/rules.ts';
import {Observable, type Watchable} from '../../play/observable.ts';
import {useShell} from '../context.ts';
import {usePaste} from '../hooks/use-input.ts';
import type {Key} from '../keyboard.ts';
import {aimAt, aimWithKey} from './aim.ts';

export type Aiming = {
	/** Watched by the few parts that show it, so that a move does not render the whole screen. */
	readonly cursor: Watchable<Location>;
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
	const [aim] = useState(() => new Observable(aimAt(start ?? {row: 0, column: 0})));
	const [cursor] = useState(() => ({subscribe: aim.subscribe, get: (): Location => aim.get().cursor}));
	const commit = (): Location | undefined => {
		const {error} = aim.get();
		aim.set(aimAt(cursor.get()));
		return status.showRefusal(error) ? undefined : cursor.get();
	};

	usePaste((text) => {
		if (!keyboard.isCaptured) {
			const cell = parseLocation(board, text);
			aim.set(status.showRefusal(cell) ? {...aimAt(cursor.get()), error: cell} : aimAt(cell));
		}
	});

	return {
		cursor,
		commit,
		moveTo: (cell: Location): void => aim.set(aimAt(cell)),
		press(key: Key): void {
			if (key === ' ' && /^[a-j]$/i.test(aim.get().typed) && !aim.get().isSpaced) {
				aim.set({...aim.get(), isSpaced: true});
			} else if (key === 'enter' || key === ' ') {
				const cell = commit();
				if (cell) {
					onFire(cell);
				}
			} else {
				aim.set(aimWithKey(board, aim.get(), key));
				status.showRefusal(aim.get().error);
			}
		},
		point(cell: Location, isDrag: boolean): void {
			const isSecondClick = !isDrag && aim.get().isClicked === true && sameLocation(cell, cursor.get());
			aim.set({...aimAt(cell), isClicked: !isSecondClick});
			if (isSecondClick) {
				onFire(cell);
			}
		},
	};
}
