import type {Background} from '../terminal.ts';
import type {Gesture, Input, KeyName, MousePoint} from './input.ts';

/** Sequences are listed without their escape character and modifiers. */
export const keyNames: ReadonlyMap<string, KeyName> = new Map<string, KeyName>(
	Object.entries({
		up: ['[A', 'OA'],
		down: ['[B', 'OB'],
		right: ['[C', 'OC'],
		left: ['[D', 'OD'],
		home: ['[H', 'OH', '[1~', '[7~'],
		end: ['[F', 'OF', '[4~', '[8~'],
		'page-up': ['[5~'],
		'page-down': ['[6~'],
		enter: ['\r', '\n', 'OM'],
		escape: ['\u001B', '[27u'],
		tab: ['\t'],
		'back-tab': ['[Z'],
		backspace: ['\b', '\u007F'],
		delete: ['[3~'],
		'ctrl-c': ['\u0003'],
		'ctrl-d': ['\u0004'],
		'ctrl-l': ['\f'],
		'ctrl-u': ['\u0015'],
		'ctrl-w': ['\u0017'],
		'ctrl-z': ['\u001A'],
	} satisfies Record<KeyName, string[]>).flatMap(([name, forms]) =>
		forms.map((form) => [form, name as KeyName]),
	),
);

/** A key by its name, or else the character itself. */
export function inputOf(key: string): Input {
	const name = [...keyNames.values()].find((each) => each === key);
	return name ? {type: 'key', name} : {type: 'character', text: key};
}

/** Our page adds two numbers to the usual report: the place within the character, in hundredths. */
const mouseReport = /^\[<(\d+);(\d{1,4});(\d{1,4})(?:;(\d\d?);(\d\d?))?M$/;

const mouseButtons = new Map<string, (point: MousePoint) => Gesture>([
	['0', (point): Gesture => ({type: 'press', ...point})],
	['2', (point): Gesture => ({type: 'menu', ...point})],
	['32', (point): Gesture => ({type: 'drag', ...point})],
	['64', (point): Gesture => ({type: 'wheel', ...point, rows: -1})],
	['65', (point): Gesture => ({type: 'wheel', ...point, rows: 1})],
]);

/** Red, green and blue come as one to four hexadecimal digits each. */
function backgroundOf(channels: readonly string[]): Background {
	const [red = 0, green = 0, blue = 0] = channels.map(
		(digits) => Number.parseInt(digits, 16) / (16 ** digits.length - 1),
	);
	return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5 ? 'light' : 'dark';
}

/** What a whole sequence means, given without its escape character. */
export function interpret(sequence: string): Input | undefined {
	const [, button, column, row, across, down] = mouseReport.exec(sequence) ?? [];
	if (button) {
		const point = {x: Number(column) - 1, y: Number(row) - 1};
		const offCentre = {x: Number(across) / 100 - 0.5, y: Number(down) / 100 - 0.5};
		return mouseButtons.get(button)?.(across ? {...point, offCentre} : point);
	}

	const [, cursorColumn] = /^\[\d+;(\d+)R$/.exec(sequence) ?? [];
	if (cursorColumn) {
		return {type: 'position', x: Number(cursorColumn) - 1};
	}

	const [, ...channels] = /^\]11;rgba?:(\w{1,4})\/(\w{1,4})\/(\w{1,4})/.exec(sequence) ?? [];
	if (channels.length > 0) {
		return {type: 'background', background: backgroundOf(channels)};
	}

	// In application mode the keypad sends `*+,-./` and the digits as the letters j to y.
	if (/^O[j-y]$/.test(sequence)) {
		return {type: 'character', text: String.fromCharCode(sequence.charCodeAt(1) - 64)};
	}

	// Shift, Ctrl and the two together change nothing. The other modifiers include Alt or Meta.
	const name = keyNames.get(sequence.replace(/^\[1;[1256](?=[A-DFH]$)/, '['));
	return name && {type: 'key', name};
}
