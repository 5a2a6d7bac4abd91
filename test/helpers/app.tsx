import {Box} from 'ink';
import stockMeasure from 'ink/build/measure-text.js';
import stockRenderer from 'ink/build/renderer.js';
import squashTextNodes from 'ink/build/squash-text-nodes.js';
import {expect, onTestFinished} from 'vitest';
import {Emulator, keys} from '../../scripts/harness/emulator.ts';
import {choose, chooseOpponent, highlight} from '../../scripts/harness/menus.ts';
import {loadParts} from '../../source/common/parts.ts';
import {featuresFor} from '../../source/feature.ts';
import {features} from '../../source/features/index.ts';
import {runFullScreen} from '../../source/terminal/full-screen.tsx';
import ourMeasure from '../../source/terminal/ink/measure-text.ts';
import ourRenderer from '../../source/terminal/ink/renderer.ts';
import {App} from '../../source/ui/app.tsx';
import {screensFor} from '../../source/ui/run.tsx';

const loadScreens = (isServer) => loadParts(featuresFor(features, isServer), ({screens}) => screens);
export const [localScreens, serverScreens] = [await loadScreens(false), await loadScreens(true)];

/** Every cell's character, colours and attributes, a row to a string. */
export function cellsOf(screen) {
	const describe = (cell) =>
		[
			cell.getChars() || ' ',
			cell.getFgColor(),
			cell.getBgColor(),
			cell.isBold(),
			cell.isDim(),
			cell.isInverse(),
			cell.isUnderline(),
		].join();
	const {cols, rows} = screen.terminal;
	return Array.from({length: rows}, (_, y) =>
		Array.from({length: cols}, (_, x) => describe(screen.cell(x, y))).join('|'),
	);
}

export async function drawWhole(frame, columns, rows) {
	const screen = new Emulator(columns, rows);
	screen.feed(`\u001B[?7l${frame.replaceAll('\n', '\r\n')}`);
	await screen.settled();
	return screen;
}

function textsIn(node) {
	return node.nodeName === 'ink-text' ? [squashTextNodes(node)] : node.childNodes.flatMap(textsIn);
}

/** Our compositor must draw what stock Ink draws, and nothing may fall outside the window. */
export async function expectSameAsStockInk(root, columns, rows) {
	const [ours, stock] = [ourRenderer(root).output, stockRenderer(root, false).output];
	const texts = textsIn(root);
	expect(texts.map(ourMeasure)).toEqual(texts.map(stockMeasure));
	expect(stockMeasure(stock).width).toBeLessThanOrEqual(columns);
	expect(stockMeasure(stock).height).toBeLessThanOrEqual(rows);
	expect(cellsOf(await drawWhole(ours, columns, rows))).toEqual(
		cellsOf(await drawWhole(stock, columns, rows)),
	);
}

/**
 * The full-screen app in this process, on the game that the session sits at or else on the menu.
 * Each screen that a test waits for is also compared with stock Ink's.
 */
export function openApp(
	session,
	opening = {},
	{columns = 80, rows = 24, colours = 'true', unicode = true, isCrowded, around = (tree) => tree} = {},
) {
	const screen = new Emulator(columns, rows);
	const stop = new AbortController();
	const state = {events: undefined, root: undefined, isCongested: false, paused: 0};
	const size = () => ({columns: screen.terminal.cols, rows: screen.terminal.rows});
	const terminal = {
		capabilities: {colours, unicode},
		size,
		write: (text) => screen.feed(text),
		isCongested: () => state.isCongested,
		isCrowded,
		attach(events) {
			state.events = events;
			return () => {};
		},
	};
	const findRoot = (box) => {
		state.root ??= box?.parentNode;
	};

	const app = (
		<>
			<Box ref={findRoot} />
			<App
				session={session}
				features={session.player.get().kind === 'local' ? localScreens : serverScreens}
				screens={screensFor(opening)}
				greeting={opening.greeting}
				printOnExit={() => {}}
			/>
		</>
	);
	// A pause between keys is the keyboard's alone, so that it runs no clock of the game's down.
	const ended = runFullScreen(
		terminal,
		around(app),
		stop.signal,
		() => session.clock.elapsed() + state.paused,
	);
	onTestFinished(() => {
		stop.abort();
		return ended;
	});

	async function shows(wanted) {
		const text = await screen.shows(wanted);
		await expectSameAsStockInk(state.root, size().columns, size().rows);
		return text;
	}

	const type = (text) => state.events.input(Buffer.from(text));
	const pause = (milliseconds = 1000) => {
		state.paused += milliseconds;
	};

	const keyboard = {
		type,
		shows: (wanted) => screen.shows(wanted),
		get text() {
			return screen.text;
		},
	};
	return {
		screen,
		ended,
		/** Keys that come straight after the last, as a bounce would. */
		type,
		pause,
		shows,
		/** Menu entries, by their labels. */
		choose: (...labels) => choose(keyboard, ...labels),
		chooseOpponent: (opponent) => chooseOpponent(keyboard, opponent),
		/** The list of finished games, which is the first page of High scores. */
		async openPastGames() {
			await choose(keyboard, 'High scores');
			if (!(await screen.shows('past games')).includes('Your past games')) {
				type(keys.left);
			}

			return shows('Your past games');
		},
		highlight: (label) => highlight(keyboard, label),
		/** Keys after a pause, so that an Enter at their start is meant. */
		press(text, wanted) {
			pause();
			type(text);
			return shows(wanted);
		},
		resize(newColumns, newRows) {
			screen.terminal.resize(newColumns, newRows);
			state.events.resize();
		},
		setCongested(isCongested) {
			state.isCongested = isCongested;
			state.events.drain();
		},
	};
}

export const shots = (cells) => `${cells.join('\r')}\r`;
