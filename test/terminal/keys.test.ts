import {expect, test} from 'vitest';
import {detectCapabilities} from '../../source/terminal/capabilities.ts';
import {KeyDecoder} from '../../source/terminal/keys.ts';
import {editLines} from '../../source/terminal/line-editor.ts';
import {overlongLine, readLines} from '../../source/terminal/lines.ts';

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
	['Esc alone, twice, and before a key', ['\u001B', 'q\u001B\u001B'], ['escape', 'q', 'escape', 'escape']],
	['nothing for a split reply in any script', ['\u001B]l船', '長\u0007x'], ['x']],
	['Backspace', ['\u007F\b'], ['backspace', 'backspace']],
	[
		'nothing for keys without a meaning',
		['\u001B[1;5P\u001B[I\u001B[[A\u0000\u001B]11;rgb:0/0/0\u0007\u001B[M !!', '\u001Bb', 'x'],
		['x'],
	],
	[
		'a click without its release or the wheel',
		['\u001B[<0;10;5M\u001B[<0;10;5m\u001B[<64;1;1M'],
		[{type: 'press', x: 9, y: 4}],
	],
	[
		'a paste as text, not keys',
		['\u001B[200~q\rb', '5\u001B[20', '1~x'],
		[{type: 'paste', text: 'qb5'}, 'x'],
	],
])('decodes %s', (_, chunks, expected) => {
	expect(decode(...chunks)).toEqual(expected);
});

test.each([
	[{TERM: 'xterm-256color', LANG: 'en_US.UTF-8'}, '256', true],
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor'}, 'true', true],
	[{TERM: 'xterm', LANG: 'de_DE.ISO-8859-1'}, '16', false],
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor', NO_COLOR: '1', LANG: 'C.utf8'}, 'none', true],
	[{TERM: 'vt100', LC_ALL: 'C', LANG: 'en_US.UTF-8'}, 'none', false],
])('%j has %s colours', (environment, colours, unicode) => {
	expect(detectCapabilities(environment)).toEqual({colours, unicode});
});

test('lines end at LF, CRLF or CR, in UTF-8 or UTF-16, and an overlong one is skipped', async () => {
	const chunks = ['\uFEFFa\r', '\nb\rc\n', 'x'.repeat(1001), 'xx\nd'].map((text) => Buffer.from(text));
	expect(await collect(readLines(chunks))).toEqual(['a', 'b', 'c', overlongLine, 'd']);
	expect(await collect(readLines([Buffer.from('\uFEFFb5\r\n', 'utf16le')]))).toEqual(['b5']);
});

test('the line editor echoes, rubs out and ends at Ctrl+D', async () => {
	let echoed = '';
	const lines = await collect(
		editLines([Buffer.from('b船\u007F5\u001B[A\r\u0004more\r')], (text) => {
			echoed += text;
		}),
	);
	expect([lines.map(String), echoed]).toEqual([['b5\n'], 'b船\b \b\b \b5\n']);
});
