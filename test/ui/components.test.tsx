import {Text} from 'ink';
import {useState} from 'react';
import {describe, expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {viewEvidence} from '../../source/engine/game/view.ts';
import {parseLocation, printLocation} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {centreOf, lineScale} from '../../source/ui/art/geometry.ts';
import {Board} from '../../source/ui/board/board.tsx';
import {BoardTitle} from '../../source/ui/board/board-title.tsx';
import {sceneOf} from '../../source/ui/board/scenes.ts';
import {useCursor} from '../../source/ui/board/use-cursor.ts';
import {KeyLine} from '../../source/ui/components/key-line.tsx';
import {PieceRows} from '../../source/ui/components/pieces.tsx';
import {Tabs} from '../../source/ui/components/tabs.tsx';
import {TextField} from '../../source/ui/components/text-field.tsx';
import {useKeys} from '../../source/ui/hooks/use-input.ts';
import {choiceItem, Menu} from '../../source/ui/menu/menu.tsx';
import {missileCounterLine, missileCounterRows} from '../../source/ui/missile-counters.ts';
import {showComponent} from '../helpers/ink.tsx';

const rules = modes['classic-6'];
const cell = (name) => parseLocation(rules, name);
const linesOf = (screen) =>
	screen
		.text()
		.split('\n')
		.map((line) => line.trim().replace(/ +/g, ' '));
const waters = viewEvidence({
	rules,
	shots: [
		{location: cell('B2'), result: 'hit'},
		{location: cell('A1'), result: 'miss'},
		{location: cell('F6'), result: 'miss'},
	],
});

describe('the board', () => {
	test('labels its rows and columns, marks each shot, and brackets the latest', async () => {
		const lines = linesOf(await showComponent(<Board scene={sceneOf(waters)} scale={lineScale} />));
		expect(lines).toEqual([
			'1 2 3 4 5 6',
			'A M · · · · ·',
			'B · *H* · · · ·',
			'C · · · · · ·',
			'D · · · · · ·',
			'E · · · · · ·',
			'F · · · · · (M)',
		]);
	});

	test('tells which cell was clicked, and takes a label for none', async () => {
		const clicked = [];
		const screen = await showComponent(
			<Board scene={sceneOf(waters)} scale={lineScale} onPoint={(at) => clicked.push(printLocation(at))} />,
		);
		const {x, y} = centreOf(rules, lineScale, cell('D5'));
		screen.click(x, y);
		screen.click(x, 0);
		expect(clicked).toEqual(['D5']);
	});
});

function Aiming({fired}) {
	const {cursor} = useCursor(rules, {
		isArmed: true,
		enter: 'fire',
		onFire: (cells) => fired.push(...cells.map(printLocation)),
	});
	return (
		<>
			<BoardTitle title="Sea" width={22} aiming={{board: rules, cursor}} />
			<Board scene={sceneOf(waters)} scale={lineScale} cursor={cursor} />
		</>
	);
}

describe('the cursor', () => {
	async function showCursor() {
		const fired = [];

		return {...(await showComponent(<Aiming fired={fired} />)), fired};
	}

	test('starts in the middle, follows the arrows, and stops at the edge', async () => {
		const screen = await showCursor();
		expect(screen.text()).toMatch(/Target +C3.*^ *C +· +· +\[·\]/ms);
		screen.press(keys.down, keys.left, keys.left, keys.left);
		expect(screen.text()).toMatch(/Target +D1.*^ *D *\[·\]/ms);
	});

	test('goes to a cell that is typed, and Enter fires there', async () => {
		const screen = await showCursor();
		screen.press('e', '5', keys.enter);
		expect(screen.text()).toMatch(/Target +E5/);
		expect(screen.fired).toEqual(['E5']);
	});

	test('fires nothing after a cell that is off the board', async () => {
		const screen = await showCursor();
		screen.press('e', '9', keys.enter);
		expect(screen.text()).toMatch(/Target +C3/);
		expect(screen.fired).toEqual([]);
	});
});

describe('the missile counters', () => {
	test('count the shots, hits and misses beside the number to beat', async () => {
		const screen = await showComponent(<PieceRows rows={missileCounterRows(waters.counters, 24, 36)} />);
		expect(screen.text()).toMatch(/Missiles\W+3 +To beat\W+24\s+Hits\W+1 +Hit rate\W+33%\s+Misses\W+2 /);
	});

	test.each([
		[33, 'Missiles 3 Hits 1 Misses 2 33%'],
		[32, 'Missiles 3 Hits 1 Misses 2'],
	])('in one row of %i columns read "%s"', async (width, line) => {
		expect(
			linesOf(await showComponent(<PieceRows rows={[missileCounterLine(waters.counters, width)]} />)),
		).toEqual([line]);
	});
});

function Sizes() {
	const [size, setSize] = useState('small');
	return <Menu width={40} items={[choiceItem('Size', ['small', 'middling', 'large'], size, setSize)]} />;
}

describe('the menu', () => {
	async function showMenu(props) {
		const chosen = [];
		const items = ['Red', 'Green', 'Blue', 'Black', 'White'].map((label) => ({
			label,
			detail: 'first part · second part',
			onSelect: () => chosen.push(label),
		}));
		return {...(await showComponent(<Menu items={items} width={40} {...props} />)), chosen};
	}

	test('is chosen from by Enter, a number or a click', async () => {
		const screen = await showMenu();
		await screen.choose('Green');
		screen.press('4');
		screen.click(4, 2);
		expect(screen.chosen).toEqual(['Green', 'Black', 'Blue']);
	});

	test('short of room, scrolls and drops whole parts of a detail', async () => {
		const screen = await showMenu({width: 24, limit: 3, initial: 'Blue'});
		expect(linesOf(screen)).toEqual(['↑ Green first part', '› Blue first part', '↓ Black first part']);
	});

	test('steps a choice either way', async () => {
		const screen = await showComponent(<Sizes />);
		screen.press(keys.left);
		await screen.shows(/Size +large/);
		screen.press(keys.enter);
		await screen.shows(/Size +small/);
	});
});

describe('a text field', () => {
	async function showField(initial) {
		const outcomes = [];
		const screen = await showComponent(
			<TextField
				label="Name"
				initial={initial}
				columns={8}
				onSubmit={(text) => outcomes.push(text)}
				onCancel={() => outcomes.push(undefined)}
			/>,
		);
		return {...screen, outcomes};
	}

	test('keeps capitals, stops at its limit, and gives its text on Enter', async () => {
		const screen = await showField();
		screen.press(...'Ada Lovelace', keys.enter);
		expect([linesOf(screen), screen.outcomes]).toEqual([['Name: Ada Love'], ['Ada Love']]);
	});

	test('rubs out a letter together with its accent', async () => {
		const screen = await showField('Zoe\u0308');
		screen.press('\b');
		expect(linesOf(screen)).toEqual(['Name: Zo']);
	});

	test('takes a paste as one line of text, and Esc gives nothing', async () => {
		const screen = await showField();
		screen.paste('a\nb\u0007c\n');
		await screen.shows('a bc');
		screen.press(keys.escape);
		expect(screen.outcomes).toEqual([undefined]);
	});
});

const hints = {a: 'aim', b: 'board', c: 'copy', d: 'draw', e: 'edit', '?': 'help', q: 'quit'};
const table = Object.fromEntries(
	Object.entries(hints).map(([key, hint]) => [hint, {keys: [key], hint, help: ''}]),
);
function Keys({width}) {
	useKeys(table, Object.fromEntries(Object.keys(table).map((name) => [name, name !== 'edit' && (() => {})])));
	return <KeyLine width={width} />;
}

describe('the key line', () => {
	test.each([
		[80, 'a aim · b board · c copy · d draw · ? help · q quit'],
		[45, 'a aim · b board · c copy · ? help · q quit'],
		[35, 'a aim · b board · c copy · ? help'],
		[15, 'a aim · ? help'],
	])('in %i columns, shows of the keys in force "%s"', async (width, line) => {
		await (await showComponent(<Keys width={width} />)).shows(line);
	});
});

const names = ['North', 'East', 'South', 'West'];
function Compass({width}) {
	const [current, setCurrent] = useState(0);
	return (
		<>
			<Tabs names={names} current={current} width={width} onChange={setCurrent} />
			<Text>Facing {names[current]}</Text>
		</>
	);
}

describe('tabs', () => {
	test('turn by an arrow, Tab or a click, and wrap round', async () => {
		const screen = await showComponent(<Compass width={40} />);
		screen.press(keys.left);
		await screen.shows('Facing West');
		screen.press('\t');
		await screen.shows('Facing North');
		screen.click(screen.text().indexOf('South'), 0);
		await screen.shows('Facing South');
	});

	test('short of room, show those around the current one', async () => {
		const screen = await showComponent(<Compass width={16} />);
		expect(linesOf(screen)[0]).toBe('North East ›');
		screen.press(keys.left);
		expect(linesOf(screen)[0]).toBe('‹ South West');
	});
});
