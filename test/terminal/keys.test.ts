import fc from 'fast-check';
import {expect, test} from 'vitest';
import {detectCapabilities} from '../../source/terminal/capabilities.ts';
import {KeyDecoder} from '../../source/terminal/input/keys.ts';
import {overlongLine, readLines} from '../../source/terminal/input/read-lines.ts';

function decode(...chunks) {
	const decoder = new KeyDecoder();
	const inputs = [...chunks.flatMap((chunk) => decoder.push(Buffer.from(chunk))), ...decoder.flush()];
	return inputs.map((input) => input.name ?? (input.type === 'character' ? input.text : input));
}

async function collect(source) {
	const items = [];
	for await (const item of source) {
		items.push(item);
	}

	return items;
}

test.each([
	['keys that arrive together', ['b5\rj\u0003'], ['b', '5', 'enter', 'j', 'ctrl-c']],
	['CRLF as one Enter', ['\r', '\n\n'], ['enter', 'enter']],
	['a split arrow', ['\u001B', '[', 'C'], ['right']],
	['both forms of arrow, with modifiers', ['\u001BOA\u001B[1;5B'], ['up', 'down']],
	['a split character', [[0xe8], [0x88, 0xb9]], ['船']],
	[
		'Esc before a key, an arrow and itself',
		['\u001B', 'q\u001B', '\u001B[D\u001B', '\u001B'],
		['escape', 'q', 'escape', 'left', 'escape', 'escape'],
	],
	[
		'a byte that is not UTF-8',
		[
			[0x62, 0xe9],
			[0x35, 0xff],
		],
		['b', '\uFFFD', '5', '\uFFFD'],
	],
	['a cursor report, even straight after an escape', ['\u001B\u001B[1;7R'], [{type: 'position', x: 6}]],
	['nothing for a split reply in any script', ['\u001B]l船', '長\u0007x'], ['x']],
	['the keypad in application mode', ['b\u001BOu\u001BOw\u001BOM'], ['b', '5', '7', 'enter']],
	[
		'the colour of the background',
		['\u001B]11;rgb:ff/ff/dd\u0007\u001B]11;rgb:0000/2b2b/3636\u001B\\'],
		[
			{type: 'background', background: 'light'},
			{type: 'background', background: 'dark'},
		],
	],
	['Backspace', ['\u007F\b'], ['backspace', 'backspace']],
	[
		'nothing for keys without a meaning',
		['\u001B[1;5P\u001B[I\u001B[[A\u0000\u001B]10;rgb:0/0/0\u0007\u001B[M !!', '\u001Bb', 'x'],
		['x'],
	],
	[
		'clicks without their releases, and the wheel',
		[
			'\u001B[<0;10;5M\u001B[<0;10;5m\u001B[<2;3;4M\u001B[<2;3;4m\u001B[<64;1;1M\u001B[<65;2;1M\u001B[<66;1;1M',
		],
		[
			{type: 'press', x: 9, y: 4},
			{type: 'menu', x: 2, y: 3},
			{type: 'wheel', x: 0, y: 0, rows: -1},
			{type: 'wheel', x: 1, y: 0, rows: 1},
		],
	],
	[
		'a paste as text with its line breaks, not keys',
		['\u001B[200~q\rb\u0003', '5\tc\r', '\n\u001B[20', '1~x'],
		[{type: 'paste', text: 'q\nb5 c\n', isCut: false}, 'x'],
	],
])('decodes %s', (_, chunks, expected) => {
	expect(decode(...chunks)).toEqual(expected);
});

test.each([
	[{TERM: 'xterm-256color', LANG: 'en_US.UTF-8'}, '256', true],
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor'}, 'true', true],
	[{TERM: 'xterm', LANG: 'de_DE.ISO-8859-1'}, '16', false],
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor', NO_COLOR: '1', LANG: 'C.utf8'}, 'none', true],
	[{TERM: 'xterm', LC_ALL: 'C', LANG: 'en_US.UTF-8'}, '16', false],
	[{TERM: 'vt100', LANG: 'en_US.UTF-8'}, 'none', false],
	[{TERM: 'linux', COLORTERM: 'truecolor'}, '16', true],
	[{TERM: 'screen', COLORTERM: 'truecolor'}, '256', true],
	[{TERM: 'screen.xterm-kitty'}, '256', true],
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor', STY: '1.pts-0'}, '256', true],
	[{TERM: 'tmux-256color', COLORTERM: 'truecolor'}, 'true', true],
])('%j has %s colours', (environment, colours, unicode) => {
	expect(detectCapabilities(environment)).toMatchObject({colours, unicode});
});

test('lines end at LF, CRLF or CR, in UTF-8 or UTF-16, and an overlong one is skipped', async () => {
	const chunks = ['\uFEFFa\r', '\nb\rc\n', 'x'.repeat(1001), 'xx\nd'].map((text) => Buffer.from(text));
	expect(await collect(readLines(chunks))).toEqual(['a', 'b', 'c', overlongLine, 'd']);
	expect(await collect(readLines([Buffer.from('\uFEFFb5\r\n', 'utf16le')]))).toEqual(['b5']);
});

test.each([
	['Backspace', '\u007F'],
	['Enter', '\r'],
	['Enter as CRLF', '\r\n'],
	['a full stop', '.'],
	['a capital', 'Q'],
	['a letter of another script', 'и'],
	['Esc', '\u001B'],
	['Ctrl+C', '\u0003'],
	['Left', '\u001B[D'],
	['Left in its other form', '\u001BOD'],
	['Left as a modifier', '[1;3D'],
	['Delete', '\u001B[3~'],
])('Alt with %s is nothing, alone, held down or among other keys', (_, key) => {
	const alt = `\u001B${key}`;
	expect(decode(alt)).toEqual([]);
	expect(decode(`b${alt}${alt}5`)).toEqual(['b', '5']);
	expect(decode(alt, '5')).toEqual(['5']);
});

test('where input is split makes no difference, except straight after an escape character', () => {
	const piece = fc.constantFrom(
		...'\u001B\u001B[]OAM~\r\n\u0007é船',
		'1;5',
		'<0;3;4',
		'\u001B[200~',
		'\u001B[201~',
	);
	const holds = (pieces, cut) => {
		const bytes = Buffer.from(`.${pieces.join('')}`);
		const at = cut % bytes.length;
		fc.pre(bytes[at - 1] !== 0x1b);
		expect(decode(bytes.subarray(0, at), bytes.subarray(at))).toEqual(decode(bytes));
	};

	fc.assert(fc.property(fc.array(piece), fc.nat(), holds), {seed: 1, numRuns: 5000});
});

test('a paste is whole up to 2,000 characters, and flagged beyond', () => {
	const paste = (text) => decode(`\u001B[200~${text.slice(0, 999)}`, `${text.slice(999)}\u001B[201~`)[0];
	expect(paste('a\r\n'.repeat(1000))).toEqual({type: 'paste', text: 'a\n'.repeat(1000), isCut: false});
	expect(paste('a'.repeat(2001))).toEqual({type: 'paste', text: 'a'.repeat(2000), isCut: true});
	expect(paste(`${'\0'.repeat(9000)}b5`).isCut).toBe(true);
});

test.each([
	['\u001B[', 'B', 300, ['down']],
	['\u001BO', 'B\r', 300, ['down', 'enter']],
	['\u001B[1;', '5B', 1500, ['down']],
	['\u001B', '[Bx', 300, ['escape', 'x']],
	['\u001B', 'OBx', 300, ['escape', 'x']],
	['\u001B', 'O', 300, ['escape', 'O']],
	['\u001B[', 'b5', 300, ['b', '5']],
	['\u001B[', 'B5', 60_000, ['B', '5']],
])('%j, and %j after %i ms, are %j', (start, rest, delay, expected) => {
	const decoder = new KeyDecoder();
	const inputs = [
		decoder.push(Buffer.from(start), 0),
		decoder.flush(0),
		decoder.push(Buffer.from(rest), delay),
	].flat();
	expect(inputs.map((input) => input.name ?? input.text)).toEqual(expected);
});
