import {useEffect, useRef, useState} from 'react';
import type {Watchable} from '../../../common/observable.ts';
import type {Location} from '../../../engine/location.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import type {OnPoint} from '../../../ui/board/board.tsx';
import {echoMessage, useCursor} from '../../../ui/board/use-cursor.ts';
import {useShell, useTerminal} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import type {PuzzleAction} from '../protocol.ts';
import type {PuzzleSettings} from '../rules/saved.ts';
import type {OpenPuzzleView} from '../views.ts';
import {puzzleKeys} from './keys.ts';

type Playing = {
	readonly view: OpenPuzzleView;
	readonly cursor: Watchable<Location>;
	readonly onPoint: OnPoint;
	mark(action: PuzzleAction, ...cells: Location[]): void;
};

const mouseActions = {press: 'cycle', menu: 'ship', drag: 'paint'} as const;

/** A quick drag reports only some of the cells that it crosses. */
function cellsUpTo(from: Location, to: Location): Location[] {
	const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
	return Array.from({length: steps}, (_, index) => ({
		row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / steps),
		column: Math.round(from.column + ((to.column - from.column) * (index + 1)) / steps),
	}));
}

/** The keys and the mouse of an open puzzle, which is closed when its screen is. */
export function usePlaying(opened: OpenPuzzleView, isBoardShown: boolean): Playing {
	const {session, status, keyboard} = useShell();
	const terminal = useTerminal();
	const [view, setView] = useState(opened);
	const dragged = useRef<Location>(undefined);
	const lastHint = useRef<Promise<boolean>>(Promise.resolve(true));
	const hasMarked = useRef(false);
	const {id} = opened;
	const isArmed = isBoardShown && !view.ending;
	useEffect(
		() => (): void => {
			void session.send({type: 'closePuzzle', id});
		},
		[session, id],
	);

	function show(answer: OpenPuzzleView | Refusal, message?: string): void {
		if (!status.showRefusal(answer)) {
			setView(answer);
			if (message) {
				status.say(message, 'good');
			}
		}
	}

	/** Later keys wait for the save, so each acts on what the player will see. */
	function send(action: PuzzleAction, cells: Location[], message?: string): void {
		hasMarked.current = true;
		terminal.holdKeys(
			session.send({type: 'markPuzzle', id, action, cells}).then((answer) => show(answer, message)),
		);
	}

	const aim = useCursor(opened.size, {isArmed, needsWholeCell: true, onRubOut: () => markHere('clear')});

	function markHere(action: PuzzleAction): void {
		const cell = aim.commit('Nothing was marked');
		if (cell) {
			send(action, [cell]);
		}
	}

	function fill(key: string): void {
		aim.moveTo(aim.cursor.get());
		send(key === '-' ? 'fillRow' : 'fillColumn', [aim.cursor.get()]);
	}

	/** Other keys do not wait for a hint. Its own presses wait for each other, and those left at the end are dropped. */
	function takeHint(): void {
		lastHint.current = lastHint.current.then(async (hasMore) => {
			if (!hasMore) {
				return false;
			}

			const answer = await session.send({type: 'hintPuzzle', id});
			show(answer);
			return !('ending' in answer && answer.ending);
		});
		lastHint.current.catch((error: unknown) => terminal.fail(error));
	}

	async function check(): Promise<void> {
		const checked = await session.send({type: 'checkPuzzle', id});
		if (!status.showRefusal(checked)) {
			status.say(`${checked.message}.`, checked.wrong > 0 ? 'bad' : 'good');
		}
	}

	async function changeSettings(change: Partial<PuzzleSettings>, message: string): Promise<void> {
		if (!status.showRefusal(await session.send({type: 'puzzleSettings', ...change}))) {
			show(await session.send({type: 'viewPuzzle', id}), message);
		}
	}

	function switchWarnings(): Promise<void> {
		const showsBroken = !view.showsBroken;
		return changeSettings(
			{showsBroken},
			showsBroken ? 'Broken rules are shown.' : 'Broken rules are hidden. ! shows them.',
		);
	}

	function switchAutofill(): Promise<void> {
		const fillsWater = !view.fillsWater;
		return changeSettings(
			{fillsWater},
			fillsWater ? 'Water round ships is filled in.' : 'Water is left to you. = fills it in.',
		);
	}

	useKeys(
		puzzleKeys,
		isArmed
			? {
					// Two quick presses make a ship, so only the Enter that opened the puzzle is guarded against.
					cycle: () =>
						keyboard.isEcho && !hasMarked.current ? status.say(echoMessage, 'muted') : markHere('cycle'),
					ship: () => markHere('ship'),
					water: () => markHere('water'),
					clear: () => markHere('clear'),
					fill,
					undo: () => send('undo', []),
					redo: () => send('redo', []),
					bookmark: () => send('bookmark', [], 'Bookmark set. z returns to it.'),
					return: () =>
						send('return', [], `Back at the ${view.hasBookmark ? 'bookmark' : 'start'}. u undoes that.`),
					hint: takeHint,
					check: () => terminal.holdKeys(check()),
					warnings: () => terminal.holdKeys(switchWarnings()),
					autofill: () => terminal.holdKeys(switchAutofill()),
				}
			: {},
	);

	return {
		view,
		cursor: aim.cursor,
		mark(action, ...cells): void {
			dragged.current = undefined;
			if (isArmed) {
				send(action, cells);
			}
		},
		onPoint(cell, how): void {
			const crossed = dragged.current ? cellsUpTo(dragged.current, cell) : [];
			if (isArmed && (how !== 'drag' || crossed.length > 0)) {
				dragged.current = cell;
				aim.moveTo(cell);
				send(mouseActions[how], how === 'drag' ? crossed : [cell]);
			}
		},
	};
}
