import {Unicode11Addon} from '@xterm/addon-unicode11';
import {WebglAddon} from '@xterm/addon-webgl';
import {type ITheme, Terminal} from '@xterm/xterm';
import type {PageClient, View} from './client.ts';
import {copy} from './clipboard.ts';
import {element} from './elements.ts';
import {fitToBox} from './fit.ts';
import {isTouchScreen, openKeyBar} from './key-bar.ts';
import {sequenceOf} from './keys.ts';
import {reportTouches, trackMouse} from './pointer.ts';
import {describeSignIn} from './sign-in.ts';

const clipboardCommand = 52;
/** In milliseconds. Each change of size redraws the whole screen, so a window being dragged is waited for. */
const resizeDelay = 80;

const styleOf = (name: string): string => getComputedStyle(document.body).getPropertyValue(name).trim();

function themeOfPage(): ITheme {
	const [background, foreground] = [styleOf('--background'), styleOf('--text')];
	return {background, foreground, cursor: styleOf('--accent'), selectionBackground: '#7f9fbf80'};
}

/** The answer to the question that the game asks as it starts. It heeds it later too. */
function backgroundReport(): string {
	return `\u001B]11;rgb:${styleOf('--background').replace(/#(..)(..)(..)/, '$1/$2/$3')}\u0007`;
}

/** The browser keeps its shortcuts, such as reload, copy and zoom, and Shift+Tab leads out of the game. */
function isForGame({key, ctrlKey, metaKey, altKey, shiftKey}: KeyboardEvent): boolean {
	// Windows reports AltGr as Ctrl and Alt.
	const isShortcut = metaKey || (ctrlKey && !altKey && key !== 'u');
	return !isShortcut && !/^F\d+$/.test(key) && !(shiftKey && key === 'Tab');
}

/** WebGL draws block characters with no gaps between them. Without it, xterm.js uses the font's own. */
function drawWithWebgl(terminal: Terminal): void {
	try {
		const webgl = new WebglAddon();
		webgl.onContextLoss(() => webgl.dispose());
		terminal.loadAddon(webgl);
	} catch {
		// The browser has no WebGL.
	}
}

function openTerminal(box: HTMLElement): Terminal {
	const terminal = new Terminal({
		allowProposedApi: true,
		scrollback: 0,
		fontFamily: styleOf('--monospace'),
		theme: themeOfPage(),
		cursorStyle: 'underline',
		cursorInactiveStyle: 'none',
		// The game takes the mouse. Elsewhere Shift selects text all the same, but on a Mac only Option can.
		macOptionClickForcesSelection: true,
	});
	terminal.loadAddon(new Unicode11Addon());
	terminal.unicode.activeVersion = '11';
	terminal.attachCustomKeyEventHandler(isForGame);
	terminal.parser.registerOscHandler(clipboardCommand, (data) => {
		const bytes = Uint8Array.from(atob(data.slice(data.indexOf(';') + 1)), (byte) => byte.charCodeAt(0));
		copy(new TextDecoder().decode(bytes));
		return true;
	});
	terminal.open(box);
	// Some graphics drivers draw wrongly, and report no error.
	if (!new URLSearchParams(location.search).has('no-webgl')) {
		drawWithWebgl(terminal);
	}

	// Android's keyboard doubles what is typed into xterm.js, so on a phone text goes through the key bar's field.
	terminal.textarea?.setAttribute('inputmode', 'none');
	return terminal;
}

/** The full-screen game, in a terminal that fills the window. */
export function openScreenView(client: PageClient): View {
	const [box, ending] = [element('screen'), element<HTMLDialogElement>('ending')];
	const type = (text: string): void => {
		client.type(text);
	};

	let printed = '';
	let resizeTimer: number | undefined;

	element('screen-game').hidden = false;
	const terminal = openTerminal(box);
	const withExactMouse = trackMouse(terminal);
	terminal.onData((text) => type(text === '\u001B' ? sequenceOf('escape') : withExactMouse(text)));
	terminal.onResize(({cols, rows}) => client.resize(cols, rows));
	reportTouches(terminal, box, type);
	const showKeys = openKeyBar(type, () => terminal.focus());
	fitToBox(terminal, box);
	terminal.focus();
	new ResizeObserver(() => {
		clearTimeout(resizeTimer);
		resizeTimer = setTimeout(() => fitToBox(terminal, box), resizeDelay);
	}).observe(box);
	box.addEventListener('click', () => terminal.focus());
	box.addEventListener('contextmenu', (event) => event.preventDefault());
	const followBackground = (): void => {
		terminal.options.theme = themeOfPage();
		type(backgroundReport());
	};

	matchMedia('(prefers-color-scheme: light)').addEventListener('change', followBackground);
	const view: View = {
		describe: () => ({isPlain: false, isTouchScreen, columns: terminal.cols, rows: terminal.rows}),
		reset(): void {
			printed = '';
			// The theme may have changed while the page was away.
			terminal.write('\u001Bc', () => type(backgroundReport()));
		},
		showControls(controls): void {
			const {dataset} = document.documentElement;
			const {background = 'device'} = controls;
			showKeys(controls);
			if (dataset.background !== background) {
				dataset.background = background;
				followBackground();
			}
		},
		draw: (bytes): void => terminal.write(bytes),
		print(text): void {
			printed += text;
		},
		end(message = ''): void {
			const reason = (printed + message).trim() || 'You have left the game.';
			element('ending-text').textContent = `${reason}\n\n${describeSignIn(client.signIn)}`.trim();
			element('sign-out').hidden = !client.signIn.isSignedIn;
			ending.showModal();
		},
	};
	element('sign-out').addEventListener('click', () => client.signOut());
	ending.addEventListener('close', () => client.open(view));
	return view;
}
