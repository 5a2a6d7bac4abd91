import {useMemo, useState} from 'react';
import {Observable, type Watchable} from '../../common/observable.ts';
import {type Location, sameLocation} from '../../engine/location.ts';
import {parseLocations} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Paste} from '../../terminal/input/input.ts';
import {useShell} from '../context.ts';
import {useKeys, usePaste} from '../hooks/use-input.ts';
import {isCharacter, type Key} from '../keys/key.ts';
import {aimingKeys} from '../keys/tables.ts';
import {cursorAfterKey, cursorAt, isHalfTyped, middleOf, problemOf} from './cursor.ts';

type CursorOptions = {
	readonly start?: Location;
	readonly isArmed: boolean;
	/** What Enter is called on the key line. Without one it is not offered. */
	readonly enter?: 'fire' | 'mark';
	/** Half a cell, such as a row alone, is not enough. */
	readonly needsWholeCell?: boolean;
	onFire?(cells: readonly Location[]): void;
	onAim?(): void;
	/** Gets Backspace while no cell is being typed. */
	onRubOut?(): void;
};

export type CursorControl = {
	/** Watched by the few parts that show it, so that a move does not render the whole screen. */
	readonly cursor: Watchable<Location>;
	moveTo(cell: Location): void;
	click(cell: Location, isDrag: boolean): void;
	/** Gives the cursor's cell. If the player may have meant another, it shows a message and gives nothing. */
	commit(outcome?: string): Location | undefined;
};

export const echoMessage = 'That key came straight after the last Enter, so it did nothing.';

/** Cells followed by a line break are fired at, and a last one without is only aimed at. A bad line refuses the whole paste. */
function parsePaste(
	board: BoardSize,
	{text, isCut}: Paste,
): {fired: Location[]; aimed: Location | undefined} | Refusal {
	const lines = text.split('\n').map((line) => (line.trim() === '' ? [] : parseLocations(board, line)));
	const problem = isCut ? refuse('That paste is too long') : lines.find(isRefusal);
	const cells = lines.map((line) => (isRefusal(line) ? [] : line));
	if ((cells.at(-1)?.length ?? 0) > 1) {
		return refuse('End a paste of several cells with a line break');
	}

	return problem ?? {fired: cells.slice(0, -1).flat(), aimed: cells.flat().at(-1)};
}

/** Aiming by arrows, typing, pasting and mouse. A shot goes where the player meant, or nowhere. */
export function useCursor(board: BoardSize, options: CursorOptions): CursorControl {
	const {start, isArmed, enter, needsWholeCell, onFire, onAim, onRubOut} = options;
	const {status, keyboard} = useShell();
	const [state] = useState(() => new Observable(cursorAt(start ?? middleOf(board))));
	const [cursor] = useState(() => ({subscribe: state.subscribe, get: (): Location => state.get().cell}));

	function commit(outcome = 'Nothing was fired'): Location | undefined {
		const isHalf = needsWholeCell && isHalfTyped(state.get());
		const problem =
			problemOf(state.get()) ??
			(isHalf ? refuse(`${state.get().typed.toUpperCase()} is only half of a cell`) : undefined);
		state.set(cursorAt(cursor.get()));
		return status.showRefusal(problem && refuse(`${outcome}: ${problem.refused}`)) ? undefined : cursor.get();
	}

	function press(key: Key): void {
		onAim?.();
		state.set(cursorAfterKey(board, state.get(), key, keyboard.previous));
		status.showRefusal(state.get().error);
	}

	function fire(key: Key): void {
		if (key === ' ' && isHalfTyped(state.get()) && !state.get().gap) {
			keyboard.noteGesture();
			press(key);
		} else if (keyboard.isEcho) {
			status.say(echoMessage, 'muted');
		} else {
			const cell = commit();
			onFire?.(cell ? [cell] : []);
		}
	}

	const table = useMemo(() => aimingKeys(board), [board]);
	useKeys(
		// Where Enter does nothing, the key line needs its room for the keys that do.
		enter ? table : {...table, move: {...table.move, hint: undefined}},
		isArmed
			? {
					fire: enter === 'fire' && fire,
					mark: enter === 'mark' && fire,
					move: press,
					type: press,
					rubOut: (key) => (state.get().typed === '' ? onRubOut?.() : press(key)),
					otherwise: (key) => isCharacter(key) && press(key),
				}
			: {},
		'board',
	);
	usePaste((paste) => {
		if (isArmed && !keyboard.isFocusTaken.get()) {
			const cells = parsePaste(board, paste);
			keyboard.noteGesture();
			onAim?.();
			state.set(
				status.showRefusal(cells)
					? {...cursorAt(cursor.get()), mistyped: cells}
					: cursorAt(cells.aimed ?? cursor.get()),
			);
			onFire?.(isRefusal(cells) ? [] : cells.fired);
		}
	});

	return {
		cursor,
		commit,
		moveTo: (cell: Location): void => state.set(cursorAt(cell)),
		click(cell: Location, isDrag: boolean): void {
			const isSecondClick = !isDrag && state.get().isClicked === true && sameLocation(cell, cursor.get());
			onAim?.();
			state.set({...cursorAt(cell), isClicked: !isSecondClick});
			onFire?.(isSecondClick ? [cell] : []);
		},
	};
}
