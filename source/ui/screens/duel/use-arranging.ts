import {useRef, useState} from 'react';
import {cellsOf, check, type Fleet, layoutProblem, type Ship} from '../../../engine/fleet/fleet.ts';
import {includesLocation, type Location} from '../../../engine/location.ts';
import {parseLocation} from '../../../engine/notation/notation.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {mustPlace} from '../../../protocol/games/views.ts';
import type {OnPoint} from '../../board/board.tsx';
import {echoMessage} from '../../board/use-cursor.ts';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {type Key, stepOf} from '../../keys/key.ts';
import {placingKeys} from '../../keys/tables.ts';
import {movedTo, putAt, rotated} from './arranging.ts';

type Arranging = {
	readonly fleet: Fleet;
	/** None while Begin is selected, or once the fleet has been handed in. */
	readonly ship: Ship | undefined;
	/** Once a ship has been moved, Enter puts ships down, and Begin follows them in the list. */
	readonly begin: 'listed' | 'selected' | undefined;
	readonly problem: string | undefined;
	readonly onPoint: OnPoint;
};

/** Placing a fleet by keys and mouse. Each legal layout is sent to the host, which uses it if time runs out. */
export function useArranging(view: GameView): Arranging {
	const {session, status, keyboard} = useShell();
	const run = useCommand();
	const {id: game, rules, lastFleet} = view;
	const [arranged, setArranged] = useState(view.draft ?? []);
	const [selected, setSelected] = useState(0);
	const [hasMoved, setHasMoved] = useState(false);
	// Which cell of the ship the mouse holds it by.
	const grip = useRef({rows: 0, columns: 0});
	// The cell being typed, and the ship as it lay before, since `a1` may yet become `a10`.
	const typing = useRef<{typed: string; from: Ship}>(undefined);
	const placed = view.waters[view.side ?? 0].fleet;
	const fleet = placed ?? arranged;
	const isPlacing = mustPlace(view);
	const ship = isPlacing ? fleet[selected] : undefined;
	const problem = layoutProblem(rules, fleet);

	function rearrange(next: Fleet): void {
		setArranged(next);
		if (view.policy.match && !layoutProblem(rules, next)) {
			run(session.send({type: 'arrange', game, ships: next}));
		}
	}

	function moveTo(moved: Ship): void {
		setHasMoved(true);
		rearrange(fleet.with(selected, moved));
	}

	function moveBow(held: Ship, {row, column}: Location, by = {rows: 0, columns: 0}): void {
		moveTo(movedTo(rules, held, {row: row + by.rows, column: column + by.columns}));
	}

	function rotate(held: Ship): void {
		// Space confirms nothing here, so an Enter straight after it is no echo.
		keyboard.noteGesture();
		moveTo(rotated(rules, held));
	}

	function type(held: Ship, key: Key): void {
		const before = typing.current?.typed.endsWith(keyboard.previous ?? ' ') ? typing.current : undefined;
		const cell = before && /\d/.test(key) ? parseLocation(rules, before.typed + key) : undefined;
		typing.current = /\d/.test(key) ? undefined : {typed: key, from: held};
		if (before && cell && !isRefusal(cell)) {
			typing.current = {...before, typed: before.typed + key};
			moveTo(putAt(rules, before.from, cell));
		} else if (before?.typed.length === 1) {
			status.showRefusal(cell);
		} else if (fleet[Number(key) - 1]) {
			setSelected(Number(key) - 1);
		}
	}

	/** A whole fleet takes the place of this one, so Enter begins again. */
	function startFrom(whole: Fleet): void {
		rearrange(whole);
		setHasMoved(false);
		setSelected(selected % fleet.length);
	}

	async function shuffle(): Promise<void> {
		const dealt = await session.send({type: 'shuffle', game});
		if (!status.showRefusal(dealt)) {
			startFrom(dealt);
		}
	}

	function begin(): void {
		if (keyboard.isEcho) {
			status.say(echoMessage, 'muted');
		} else if (!problem) {
			run(session.send({type: 'place', game, ships: fleet}));
		}
	}

	function selectNext(key: Key): void {
		const choices = fleet.length + (hasMoved ? 1 : 0);
		setSelected((selected + (key === 'back-tab' ? choices - 1 : 1)) % choices);
	}

	const shipKeys = ship && {
		type: (key: Key): void => type(ship, key),
		rotate: (): void => rotate(ship),
		move: (key: Key): void => moveBow(ship, ship.bow, stepOf(key)),
		...(hasMoved && {begin: undefined, putDown: selectNext, finish: begin}),
	};
	const fleetKeys = {
		begin,
		next: selectNext,
		last: lastFleet && ((): void => startFrom(lastFleet)),
		shuffle: (): void => run(shuffle()),
	};
	useKeys(placingKeys(rules), isPlacing ? {...fleetKeys, ...shipKeys} : {}, 'board');

	const onPoint: OnPoint = (cell, how) => {
		if (!ship) {
			// With Begin selected, a click still picks a ship up.
			setSelected(check(fleet, cell) ?? selected);
			return;
		}

		if (how === 'drag') {
			moveBow(ship, cell, grip.current);
			return;
		}

		const touched = includesLocation(cellsOf(ship), cell) ? selected : check(fleet, cell);
		const bow = fleet[touched ?? -1]?.bow ?? cell;
		grip.current = {rows: bow.row - cell.row, columns: bow.column - cell.column};
		if (how === 'menu') {
			rotate(ship);
		} else if (touched === undefined) {
			moveBow(ship, cell);
		} else {
			setSelected(touched);
		}
	};

	const beginState = ship ? 'listed' : 'selected';
	return {fleet, ship, begin: isPlacing && hasMoved ? beginState : undefined, problem, onPoint};
}
