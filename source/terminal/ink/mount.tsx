import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import {Box, type DOMElement, render} from 'ink';
import reconciler from 'ink/build/reconciler.js';
import {Component, createRef, type ReactElement, type ReactNode, useSyncExternalStore} from 'react';
import type {KeyName} from '../input/input.ts';
import type {Canvas} from './canvas.ts';
import {compose, layOut} from './compositor.ts';

/** The one form of each key that Ink is given. A bare escape would wait for more, hence the long form. */
const inkKeys: Partial<Record<KeyName, string>> = {
	up: '\u001B[A',
	down: '\u001B[B',
	right: '\u001B[C',
	left: '\u001B[D',
	home: '\u001B[H',
	end: '\u001B[F',
	'page-up': '\u001B[5~',
	'page-down': '\u001B[6~',
	enter: '\r',
	escape: '\u001B[27u',
	tab: '\t',
	'back-tab': '\u001B[Z',
	backspace: '\b',
	delete: '\u001B[3~',
	'ctrl-u': '\u0015',
};

class InkInput extends EventEmitter {
	readonly isTTY = true;
	#next: string | null = null;

	send(text: string): void {
		this.#next = text;
		this.emit('readable');
		this.#next = null;
	}

	read(): string | null {
		const next = this.#next;
		this.#next = null;
		return next;
	}

	setEncoding(): void {}
	setRawMode(): void {}
	ref(): void {}
	unref(): void {}
}

class Boundary extends Component<{onError(error: unknown): void; children: ReactNode}, {hasFailed: boolean}> {
	override state = {hasFailed: false};

	static getDerivedStateFromError(): {hasFailed: boolean} {
		return {hasFailed: true};
	}

	override componentDidCatch(error: unknown): void {
		this.props.onError(error);
	}

	override render(): ReactNode {
		return this.state.hasFailed ? null : this.props.children;
	}
}

/**
 * A change in an external store makes React render at once, and take pending updates along. Ink's own
 * `rerender` would do too, but it renders every Text and Box again.
 */
function Flusher({subscribe, count}: {subscribe(listener: () => void): () => void; count(): number}): null {
	useSyncExternalStore(subscribe, count);
	return null;
}

type MountOptions = {columns(): number; onChange(): void; onError(error: unknown): void};

export type Mounted = {
	/** Draws the screen as it now stands. */
	frame(): Canvas;
	sendKey(name: KeyName): void;
	sendCharacter(text: string): void;
	/** Does some work, and at once renders whatever it changed. If that is nothing, React does not run. */
	act(work: () => void): void;
	/** Resolves once React has rendered every pending update and run its effects. */
	flush(): Promise<void>;
	unmount(): void;
};

/** Runs an Ink tree on streams of our own, so that it touches no terminal, and is drawn only when asked. */
export function mount(app: ReactElement, {columns, onChange, onError}: MountOptions): Mounted {
	// Ink colours through this one instance; each terminal's depth is applied when painting.
	chalk.level = 3;

	let flushes = 0;
	let onFlush: (() => void) | undefined;
	const subscribe = (listener: () => void): (() => void) => {
		onFlush = listener;
		return () => {};
	};

	const input = new InkInput();
	const output = Object.defineProperty(
		Object.assign(new EventEmitter(), {isTTY: false, write(): void {}}),
		'columns',
		{
			get: columns,
		},
	);
	// Ink does not give out its root, so it is found as the parent of an empty box.
	const emptyBox = createRef<DOMElement>();
	const instance = render(<Box ref={emptyBox} />, {
		stdin: input as unknown as NodeJS.ReadStream,
		stdout: output as unknown as NodeJS.WriteStream,
		stderr: output as unknown as NodeJS.WriteStream,
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});

	const root = emptyBox.current?.parentNode as DOMElement;
	let commits = 0;
	root.onComputeLayout = (): void => layOut(root, columns());
	root.onRender = (): void => {
		commits++;
		onChange();
	};

	instance.rerender(
		<>
			<Flusher subscribe={subscribe} count={(): number => flushes} />
			<Boundary onError={onError}>{app}</Boundary>
		</>,
	);

	return {
		frame: (): Canvas => compose(root),
		sendKey: (name: KeyName): void => input.send(inkKeys[name] ?? ''),
		sendCharacter: (text: string): void => input.send(text),
		act: (work: () => void): void => reconciler.flushSyncFromReconciler(work),
		async flush(): Promise<void> {
			const commitsBefore = commits;
			await undefined;
			// If React has just rendered by itself, that took every pending update along.
			if (commits === commitsBefore) {
				flushes++;
				onFlush?.();
				await undefined;
			}
		},
		unmount(): void {
			instance.unmount();
			// Ink frees every layout node but the root, which a server would pile up.
			setImmediate(() => {
				root.yogaNode?.free();
				root.yogaNode = undefined;
			});
		},
	};
}
