import {Text, useInput} from 'ink';
import {useContext, useSyncExternalStore} from 'react';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Emulator, keys} from '../../scripts/harness/emulator.ts';
import {ControlContext} from '../../source/terminal/control.ts';
import {runFullScreen} from '../../source/terminal/full-screen.tsx';

function App({onKey}) {
	const control = useContext(ControlContext);
	useInput((input, key) => onKey(key.escape ? 'escape' : input, control));
	return <Text>╭─■ {useSyncExternalStore(control.characters.subscribe, control.characters.get)}</Text>;
}

/** A small app on a terminal that answers only what the test types. */
function open(onKey = () => {}, now = undefined) {
	const screen = new Emulator(40, 5);
	const stop = new AbortController();
	const state = {events: undefined};
	const terminal = {
		capabilities: {colours: '256', unicode: true, reportsCursor: true},
		size: () => ({columns: 40, rows: 5}),
		write: (text) => screen.feed(text),
		isCongested: () => false,
		attach(events) {
			state.events = events;
			return () => {
				state.events = undefined;
			};
		},
	};

	const ended = runFullScreen(terminal, <App onKey={onKey} />, stop.signal, now);
	onTestFinished(() => {
		state.events?.end();
		return ended;
	});
	return {screen, ended, stop, state, type: (text) => state.events.input(Buffer.from(text))};
}

test.each([
	['narrow', '\u001B[1;7R', '╭─■ unicode'],
	['wide', '\u001B[1;13R', '+-# ascii'],
])('the first frame does not wait to hear that characters are %s', async (_, answer, wanted) => {
	const heard = [];
	const {screen, type} = open((key) => heard.push(key));
	await screen.shows('╭─■ unicode');
	type(`a${answer.slice(0, 4)}`);
	type(`${answer.slice(4)}b`);
	await expect.poll(() => heard).toEqual(['a', 'b']);
	await screen.shows((text) => text.trim() === wanted);
	expect(screen.received.split('\u001B[6n')).toHaveLength(2);
	expect(screen.received.split('\u001B]11;?')).toHaveLength(2);
});

test('an unanswered question leaves no timer, and holds the keyboard at exit until the answer is in', async () => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
	onTestFinished(() => vi.useRealTimers());
	const {screen, type, stop, state, ended} = open();
	const shown = vi.spyOn(screen.terminal, 'write').mockImplementation(() => {});
	while (shown.mock.calls.length === 0) {
		await new Promise(setImmediate);
	}

	vi.advanceTimersByTime(100);
	expect([screen.received.includes('\u001B[6n'), vi.getTimerCount()]).toEqual([true, 0]);
	stop.abort();
	await new Promise(setImmediate);
	expect(state.events).toBeDefined();
	type('\u001B[1;7R');
	await ended;
	expect(state.events).toBeUndefined();
});

test('a terminal that never answers is still given back', async () => {
	const {screen, type, ended} = open();
	await screen.shows('unicode');
	type(keys.ctrlC);
	await ended;
	await screen.settled();
	expect(screen.isRestored).toBe(true);
});

test('a key keeps the time at which it came, however long it waited', async () => {
	const heard = [];
	let time = 10;
	let finish = () => {};
	const slow = new Promise((resolve) => {
		finish = resolve;
	});
	const hear = (key, control) => {
		heard.push([key, control.arrivedAt()]);
		control.holdKeys(slow);
	};

	const {type} = open(hear, () => time);
	type('ab');
	time = 20;
	type('c\u001B');
	time = 900;
	finish();
	await expect.poll(() => heard.join(' ')).toBe('a,10 b,10 c,20 escape,20');
});

test('Ctrl+C passes over work that never ends, after the keys ahead of it and their saves', async () => {
	const saved = [];
	const {type, ended} = open((key, control) =>
		control.holdKeys(new Promise((resolve) => key === 'o' || setImmediate(() => resolve(saved.push(key))))),
	);
	type(`aob${keys.ctrlC}c`);
	type('\u001B[1;7R');
	await ended;
	expect(saved).toEqual(['a', 'b']);
});
