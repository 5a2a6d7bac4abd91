import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, onTestFinished} from 'vitest';
import {matches} from '../../scripts/harness/emulator.ts';
import {choose, highlight} from '../../scripts/harness/menus.ts';
import {ControlContext} from '../../source/terminal/control.ts';
import {App} from '../../source/ui/app.tsx';
import {localScreens} from './app.tsx';
import {world} from './world.ts';

/** Renders screens in the app with ink-testing-library, on stock Ink. The last screen is on top. */
export function showWithInk(session, screens) {
	const gestureListeners = new Set();
	const size = {columns: 80, rows: 24};
	const nothing = () => () => {};
	let time = 0;
	const terminal = {
		capabilities: {colours: '256', unicode: true},
		size: {get: () => size, subscribe: nothing},
		characters: {get: () => 'unicode', subscribe: nothing},
		background: {get: () => 'dark', subscribe: nothing},
		arrivedAt: () => time,
		configure() {},
		repaint() {},
		holdKeys() {},
		isCrowded: () => false,
		showCursor: nothing,
		onInterrupt: nothing,
		listen(listener) {
			gestureListeners.add(listener);
			return () => gestureListeners.delete(listener);
		},
	};
	const app = (
		<ControlContext value={terminal}>
			<App session={session} features={localScreens} screens={screens} printOnExit={() => {}} />
		</ControlContext>
	);
	const {lastFrame, stdin, rerender, unmount} = render(app);
	onTestFinished(unmount);
	const text = () => stripVTControlCharacters(lastFrame());
	function press(...pressed) {
		for (const key of pressed) {
			time += 1000;
			stdin.write(key);
			rerender(app);
		}
	}

	function gesture(input) {
		for (const listener of [...gestureListeners]) {
			listener(input);
		}

		rerender(app);
	}

	const keyboard = {
		type: press,
		get text() {
			return text();
		},
		async shows(wanted) {
			await expect.poll(text).toSatisfy((shown) => matches(shown, wanted));
			return text();
		},
	};
	return {
		text,
		press,
		shows: keyboard.shows,
		click: (x, y) => gesture({type: 'press', x, y}),
		paste: (pasted) => gesture({type: 'paste', text: pasted, isCut: false}),
		choose: (label) => choose(keyboard, label),
		highlight: (label) => highlight(keyboard, label),
	};
}

/** One component as the only screen of a new player's app. */
export async function showComponent(element) {
	return showWithInk(await world().local(), [element]);
}
