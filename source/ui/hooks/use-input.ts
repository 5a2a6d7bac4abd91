import type {DOMElement} from 'ink';
import {type RefObject, useLayoutEffect, useRef} from 'react';
import type {Gesture, Pointer} from '../../terminal/keys.ts';
import type {Point} from '../../terminal/terminal.ts';
import {useIsActive, useShell, useTerminal} from '../context.ts';
import {type KeyHandler, withVimArrows} from '../keyboard.ts';

function useLatest<Value>(value: Value): RefObject<Value> {
	const latest = useRef(value);
	latest.current = value;
	return latest;
}

/** Hears keys while the screen is on show. An exclusive listener gets them as typed, and alone. */
export function useKey(handler: KeyHandler, {isExclusive = false} = {}): void {
	const {keyboard, session} = useShell();
	const isActive = useIsActive();
	const latest = useLatest(handler);
	useLayoutEffect(() => {
		const hear: KeyHandler = (key) =>
			latest.current(!isExclusive && session.player.get().settings.vim ? withVimArrows(key) : key);
		return isActive ? keyboard.listen(hear, isExclusive) : undefined;
	}, [keyboard, session, isActive, isExclusive, latest]);
}

function useTerminalInput(handler: (input: Gesture) => void): void {
	const terminal = useTerminal();
	const isActive = useIsActive();
	const latest = useLatest(handler);
	useLayoutEffect(
		() => (isActive ? terminal.listen((input) => latest.current(input)) : undefined),
		[terminal, isActive, latest],
	);
}

/** Where a box lies on the screen. */
function originOf(box: DOMElement | null): Point {
	let [x, y] = [0, 0];
	for (let node = box ?? undefined; node; node = node.parentNode) {
		x += node.yogaNode?.getComputedLeft() ?? 0;
		y += node.yogaNode?.getComputedTop() ?? 0;
	}

	return {x, y};
}

/** Hears the mouse inside a box, in that box's own coordinates. */
export function usePointer(box: RefObject<DOMElement | null>, handler: (pointer: Pointer) => void): void {
	const {keyboard, session, status} = useShell();
	useTerminalInput((input) => {
		const layout = box.current?.yogaNode;
		if (
			(input.type !== 'press' && input.type !== 'drag') ||
			!layout ||
			keyboard.isCaptured ||
			!session.player.get().settings.mouse
		) {
			return;
		}

		const origin = originOf(box.current);
		const [x, y] = [input.x - origin.x, input.y - origin.y];
		if (x >= 0 && y >= 0 && x < layout.getComputedWidth() && y < layout.getComputedHeight()) {
			status.clearMessage();
			handler({type: input.type, x, y});
		}
	});
}

export function usePaste(handler: (text: string) => void): void {
	useTerminalInput((input) => input.type === 'paste' && handler(input.text));
}

/** Keeps the terminal's own cursor at a point in a box, which is where a screen reader looks. */
export function useRealCursor(box: RefObject<DOMElement | null>, point: Point | undefined): void {
	const terminal = useTerminal();
	const isShown = useIsActive() && point !== undefined;
	const latest = useLatest(point);
	useLayoutEffect(() => {
		const locate = (): Point => {
			const origin = originOf(box.current);
			return {x: origin.x + (latest.current?.x ?? 0), y: origin.y + (latest.current?.y ?? 0)};
		};

		return isShown ? terminal.showCursor(locate) : undefined;
	}, [terminal, box, isShown, latest]);
}
