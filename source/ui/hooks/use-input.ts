import type {DOMElement} from 'ink';
import {type RefObject, useLayoutEffect, useRef} from 'react';
import type {Gesture, Paste} from '../../terminal/input/input.ts';
import type {Point} from '../../terminal/terminal.ts';
import {useIsActive, useShell, useTerminal, useWatchPart} from '../context.ts';
import type {KeyHandlers, KeyListener, KeyTable, Tier} from '../keys/keyboard.ts';

function useLatest<Value>(value: Value): RefObject<Value> {
	const latest = useRef(value);
	latest.current = value;
	return latest;
}

/** Puts a table of bindings in force while the screen is on show. */
export function useKeys<Name extends string>(
	table: KeyTable<Name>,
	handlers: KeyHandlers<NoInfer<Name>>,
	tier: Tier = 'screen',
): void {
	const {keyboard} = useShell();
	const isActive = useIsActive();
	const latest = useLatest({table, handlers});
	const inForce = (Object.keys(table) as Name[])
		.map((name) => handlers[name] && `${name} ${table[name].hint}`)
		.join();
	useLayoutEffect(() => {
		const current: KeyListener['current'] = () => latest.current;
		return isActive ? keyboard.listen({tier, current}) : undefined;
	}, [keyboard, isActive, tier, latest]);
	// biome-ignore lint/correctness/useExhaustiveDependencies: which bindings are in force is the trigger
	useLayoutEffect(() => keyboard.refresh(), [keyboard, inForce]);
}

function useGestures(handler: (input: Gesture) => void): void {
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

export type Mouse = Exclude<Gesture, Paste>;

/** In a browser it is always on, whatever the player has chosen for a terminal. */
export function useHasMouse(): boolean {
	const {isBrowser = false} = useTerminal().capabilities;
	return useWatchPart(useShell().session.player, ({settings}) => settings.mouse) || isBrowser;
}

/** Hears the mouse inside a box, in that box's own coordinates. */
export function useMouse(box: RefObject<DOMElement | null>, handler: (mouse: Mouse) => void): void {
	const hasMouse = useHasMouse();
	useGestures((input) => {
		const layout = box.current?.yogaNode;
		if (input.type === 'paste' || !layout || !hasMouse) {
			return;
		}

		const origin = originOf(box.current);
		const [x, y] = [input.x - origin.x, input.y - origin.y];
		if (x >= 0 && y >= 0 && x < layout.getComputedWidth() && y < layout.getComputedHeight()) {
			handler({...input, x, y});
		}
	});
}

/** The same for a part of a screen, which hears nothing while a question or a text field has the focus. */
export function usePointer(box: RefObject<DOMElement | null>, handler: (mouse: Mouse) => void): void {
	const {keyboard, status} = useShell();
	useMouse(box, (mouse) => {
		if (!keyboard.isFocusTaken.get()) {
			status.clearMessage();
			keyboard.noteGesture();
			handler(mouse);
		}
	});
}

export function usePaste(handler: (paste: Paste) => void): void {
	useGestures((input) => input.type === 'paste' && handler(input));
}

/** Keeps the terminal's own cursor at a point in a box, which is where a screen reader looks. */
export function useRealCursor(
	box: RefObject<DOMElement | null>,
	point: Point | (() => Point) | undefined,
): void {
	const terminal = useTerminal();
	const isShown = useIsActive() && point !== undefined;
	const latest = useLatest(point);
	useLayoutEffect(() => {
		const offset = (): Point =>
			(typeof latest.current === 'function' ? latest.current() : latest.current) ?? {x: 0, y: 0};
		return isShown ? terminal.showCursor({origin: (): Point => originOf(box.current), offset}) : undefined;
	}, [terminal, box, isShown, latest]);
}
