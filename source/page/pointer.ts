import type {Terminal} from '@xterm/xterm';
import {cellSize} from './fit.ts';

/** In pixels: a finger that moves less than this is still tapping. */
const tapSlack = 10;
const [leftButton, leftButtonHeld] = [0, 32];

type Place = {readonly clientX: number; readonly clientY: number};

/** A terminal's report of the mouse, with two more numbers: the place within the character, in hundredths. */
function reportOf(terminal: Terminal, button: number, {clientX, clientY}: Place): string {
	const {left = 0, top = 0} = terminal.element?.getBoundingClientRect() ?? {};
	const {width, height} = cellSize(terminal);
	const [x, y] = [(clientX - left) / width, (clientY - top) / height];
	const numbers = [button, x + 1, y + 1, (x % 1) * 100, (y % 1) * 100].map(Math.floor);
	return x >= 0 && y >= 0 ? `\u001B[<${numbers.join(';')}M` : '';
}

/** xterm.js reports only the character under the mouse. Gives a function that makes such a report exact. */
export function trackMouse(terminal: Terminal): (data: string) => string {
	let place: Place = {clientX: 0, clientY: 0};
	for (const name of ['mousedown', 'mousemove', 'wheel'] as const) {
		const note = (event: MouseEvent): void => {
			place = event;
		};

		addEventListener(name, note, {capture: true, passive: true});
	}

	return (data) => {
		const [, button] = /^\p{Cc}\[<(\d+);\d+;\d+M$/u.exec(data) ?? [];
		return button ? reportOf(terminal, Number(button), place) : data;
	};
}

/** Reports a finger as a terminal reports a mouse: a tap is a click, and a slide is a drag. */
export function reportTouches(terminal: Terminal, box: HTMLElement, type: (text: string) => void): void {
	let start: Touch | undefined;
	let isDragging = false;

	function report(button: number, touch: Touch): void {
		if (terminal.modes.mouseTrackingMode !== 'none') {
			type(reportOf(terminal, button, touch));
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
