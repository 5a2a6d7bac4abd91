import type {Terminal} from '@xterm/xterm';
import {cellSize} from './fit.ts';

/** In pixels: a finger that moves less than this is still tapping. */
const tapSlack = 10;
const [leftButton, leftButtonHeld] = [0, 32];

/** Reports a finger as a terminal reports a mouse: a tap is a click, and a slide is a drag. */
export function reportTouches(terminal: Terminal, box: HTMLElement, type: (text: string) => void): void {
	let start: Touch | undefined;
	let isDragging = false;

	function report(button: number, {clientX, clientY}: Touch): void {
		const {left = 0, top = 0} = terminal.element?.getBoundingClientRect() ?? {};
		const {width, height} = cellSize(terminal);
		const [column, row] = [Math.ceil((clientX - left) / width), Math.ceil((clientY - top) / height)];
		if (terminal.modes.mouseTrackingMode !== 'none' && column > 0 && row > 0) {
			type(`\u001B[<${button};${column};${row}M`);
		}
	}

	// xterm.js is kept from hearing any of these, since it would scroll, or click a second time.
	const listen = (name: 'touchstart' | 'touchmove' | 'touchend', action: (event: TouchEvent) => void): void =>
		box.addEventListener(
			name,
			(event) => {
				event.stopPropagation();
				action(event);
			},
			{capture: true, passive: false},
		);

	// Nothing is sent yet: a second finger would make this a pinch, which must not fire.
	listen('touchstart', ({touches}) => {
		[start, isDragging] = [touches.length === 1 ? touches[0] : undefined, false];
	});
	listen('touchmove', ({touches: [touch]}) => {
		if (start && touch) {
			if (
				!isDragging &&
				Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY) > tapSlack
			) {
				isDragging = true;
				report(leftButton, start);
			}

			if (isDragging) {
				report(leftButtonHeld, touch);
			}
		}
	});
	listen('touchend', (event) => {
		event.preventDefault();
		if (start && !isDragging) {
			report(leftButton, start);
		}

		start = undefined;
	});
}
