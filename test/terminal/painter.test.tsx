import {execFileSync} from 'node:child_process';
import {Chalk} from 'chalk';
import fc from 'fast-check';
import {Box, Text} from 'ink';
import stockWrap from 'ink/build/wrap-text.js';
import {createRef, useSyncExternalStore} from 'react';
import {expect, test} from 'vitest';
import {Emulator} from '../../scripts/harness/emulator.ts';
import {Observable} from '../../source/common/observable.ts';
import {Canvas, noClip} from '../../source/terminal/ink/canvas.ts';
import {cellRows} from '../../source/terminal/ink/cell-rows.ts';
import {mount} from '../../source/terminal/ink/mount.tsx';
import ourWrap from '../../source/terminal/ink/wrap-text.ts';
import {boundedMemo} from '../../source/terminal/memoize.ts';
import {parseCells} from '../../source/terminal/output/cells.ts';
import {lookalike} from '../../source/terminal/output/lookalikes.ts';
import {Painter} from '../../source/terminal/output/painter.ts';
import {fitText, isNarrow} from '../../source/terminal/output/text-width.ts';
import {cellsOf, drawWhole, expectSameAsStockInk} from '../helpers/app.tsx';
import {testWith} from '../helpers/programs.ts';

const chalk = new Chalk({level: 3});
const size = {columns: 24, rows: 4};

function painterFor(colours, characters = 'unicode') {
	const painter = new Painter(size, {colours, characters});
	const canvas = new Canvas(size.rows);
	return {
		paint(text, cursor) {
			canvas.write(0, 0, text.split('\n').map(parseCells), noClip);
			canvas.finish();
			return painter.paint(canvas, cursor);
		},
	};
}

/** A space that is neither inverse nor underlined shows only its fill. */
const lookalikeKeys = (screen) =>
	cellsOf(screen).map((row) => row.replace(/ ,[-\d]+,([-\d]+),\d+,\d+,0,0/g, 'fill $1'));

test('painting only the changes leaves the same cells as drawing each frame whole', async () => {
	const brush = fc.constantFrom(
		chalk,
		chalk.bold,
		chalk.dim.red,
		chalk.hex('#123456').bgBlue,
		chalk.inverse.underline,
		chalk.inverse.bgRed,
	);
	const piece = fc
		.tuple(brush, fc.constantFrom('a', ' ', '·', '船', 'e\u0301', 'abc'))
		.map(([paint, text]) => paint(text));
	const line = fc.array(piece, {maxLength: 8}).map((pieces) => pieces.join(''));
	const frame = fc.array(line, {maxLength: size.rows}).map((lines) => lines.join('\n'));
	const cursor = fc.record({x: fc.nat(size.columns - 1), y: fc.nat(size.rows - 1)});
	const holds = async (steps) => {
		const [painter, screen] = [painterFor('true'), new Emulator(size.columns, size.rows)];
		screen.feed('\u001B[?7l');
		for (const [text, point] of steps) {
			screen.feed(painter.paint(text, point));
			await screen.settled();
			expect(lookalikeKeys(screen)).toEqual(lookalikeKeys(await drawWhole(text, size.columns, size.rows)));
			expect(screen.cursor).toEqual(point);
			expect(painter.paint(text, point)).toBe('');
		}
	};

	await fc.assert(fc.asyncProperty(fc.array(fc.tuple(frame, cursor), {minLength: 2, maxLength: 5}), holds), {
		seed: 3,
		numRuns: 80,
	});
});

test.each([
	['true', '#d80000', '38;2;216;0;0'],
	['true', '#d70000', '38;5;160'],
	['true', '#000000', '38;2;0;0;0'],
	['256', '#d80000', '38;5;160'],
	['16', '#d70000', '31'],
])('a terminal with %s colours gets %s as %s', (colours, colour, code) => {
	expect(painterFor(colours).paint(chalk.hex(colour)('x'))).toContain(`\u001B[${code}mx`);
});

test('no colour keeps attributes, ASCII keeps the columns, and no control character gets through', () => {
	expect(painterFor('none').paint(chalk.red.bold('x'))).toContain('\u001B[1mx');
	expect(painterFor('none', 'ascii').paint('╭─é船■')).toContain('+-e??#');
	expect(painterFor('true').paint('a\u001B]0;title\u0007\u009Bb')).toContain('a]0;titleb');
});

testWith('iconv')(
	'every drawing character is one column wide, with a lookalike in ASCII and in code page 437',
	() => {
		const boxesAndBlocks = Array.from({length: 0xa0}, (_, index) => String.fromCodePoint(0x2500 + index));
		const glyphs = [...boxesAndBlocks, ...'◀▶▲▼◢◣◤◥≈∙•·°○●◦×■★✓‹›…←↑→↓'];
		expect(glyphs.filter((glyph) => !isNarrow(glyph))).toEqual([]);
		expect(glyphs.filter((glyph) => !/^[!->@-~]$/.test(lookalike(glyph, 'ascii')))).toEqual([]);
		// iconv reads the code page's first 32 places as controls, where the console's font has pictures.
		const drawn = glyphs
			.map((glyph) => lookalike(glyph, 'cp437'))
			.join('')
			.replace(/[◄►▲▼•○←↑→↓]/g, '');
		const encoded = execFileSync('iconv', ['-f', 'UTF-8', '-t', 'CP437'], {input: drawn});
		expect([encoded.length, encoded.includes('?')]).toEqual([drawn.length, false]);
		expect(painterFor('16', 'cp437').paint('╭─é›×▀ő船')).toContain('┌─é>x▀o??');
	},
);

test('an Indic name keeps every letter, and what follows keeps its column', async () => {
	const [painter, screen] = [painterFor('true'), new Emulator(size.columns, size.rows)];
	for (const name of ['abcdefgh', 'प्रिया', 'ஸ்ரீதேவி', 'লক্ষ্মী', 'कि']) {
		screen.feed(painter.paint(`${fitText(name, 10)}|`));
		await screen.settled();
		expect([screen.text.replace(/\s/g, ''), screen.cell(10, 0).getChars()]).toEqual([`${name}|`, '|']);
	}
});

test('the compositor matches stock Ink on wide characters, wrapping, borders, backgrounds and clipping', async () => {
	let root = null;
	const findRoot = (box) => {
		root ??= box?.parentNode;
	};

	const tree = (
		<Box ref={findRoot} flexDirection="column" width={24}>
			<Box borderStyle="double" borderColor="red" backgroundColor="#005f87" justifyContent="space-between">
				<Text bold>船長 한국어</Text>
				<Text color="green">{'e\u0301 Ада'}</Text>
			</Box>
			<Text>
				a line of 漢字 that is <Text inverse>long enough</Text> to wrap
			</Text>
			<Text wrap="truncate">{'船'.repeat(20)}</Text>
			<Box width={8} height={1} overflow="hidden">
				<Box width={20} flexShrink={0} marginLeft={-2}>
					<Text color="blue">{'clipped on both sides\nand below'}</Text>
				</Box>
			</Box>
		</Box>
	);
	const mounted = mount(tree, {columns: () => 24, onChange() {}, onError: expect.unreachable});
	await expectSameAsStockInk(root, 30, 9);
	mounted.unmount();
	for (const how of ['wrap', 'truncate', 'truncate-start', 'truncate-middle']) {
		expect(ourWrap(chalk.red('some 漢字 words to fit'), 9, how)).toBe(
			stockWrap(chalk.red('some 漢字 words to fit'), 9, how),
		);
	}
});

function Rows({text, root}) {
	const row = parseCells(useSyncExternalStore(text.subscribe, text.get));
	return (
		<Box ref={root} flexDirection="column" width={12}>
			{cellRows([row], true)}
			<Box>
				{row.length < 8 && cellRows([row, [], row])}
				<Text>|</Text>
			</Box>
		</Box>
	);
}

test('rows of cells are drawn as stock Ink draws them, as they change, grow, are cut and go', async () => {
	const text = new Observable('');
	const root = createRef();
	const mounted = mount(<Rows text={text} root={root} />, {
		columns: () => 24,
		onChange() {},
		onError: expect.unreachable,
	});
	const firstRows = [];
	for (const next of [chalk.red('abc'), chalk.bold('xyz'), '船長', chalk.bgBlue('far too long to fit'), '']) {
		text.set(next);
		await mounted.flush();
		await expectSameAsStockInk(root.current.parentNode, 24, 6);
		firstRows.push(
			mounted
				.frame()
				.rows()[0]
				.map(({glyph}) => glyph)
				.join(''),
		);
	}

	expect(firstRows).toEqual(['abc', 'xyz', '船長', 'far too lon…', '|']);
	mounted.unmount();
});

test('a bounded memo keeps the latest entries and forgets the oldest, even past one that is too large', () => {
	const remember = boundedMemo(1000);
	remember('x'.repeat(2000), () => 'too large');
	for (let index = 0; index < 100; index++) {
		remember(`key ${index}`, () => index);
	}

	expect(['key 99', 'key 90', 'key 0'].map((key) => remember(key, () => 'again'))).toEqual([99, 90, 'again']);
});
