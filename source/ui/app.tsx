import {useInput} from 'ink';
import {type ReactElement, useCallback, useLayoutEffect, useMemo, useState} from 'react';
import type {Session} from '../play/session.ts';
import {smallestWindow} from './components/screen.tsx';
import {Span} from './components/text.tsx';
import {
	AppearanceContext,
	LayerContext,
	type Shell,
	ShellContext,
	useSize,
	useTerminal,
	useWatch,
} from './context.ts';
import {Keyboard, nameKey} from './keyboard.ts';
import {Help} from './screens/help.tsx';
import {Status} from './status.ts';
import {chooseTheme} from './theme.ts';

type Entry = {readonly id: number; readonly screen: ReactElement};

function StackedScreen({screen, isActive}: {screen: ReactElement; isActive: boolean}): ReactElement {
	const [memory] = useState({});
	const layer = useMemo(() => ({isActive, memory}), [isActive, memory]);
	return <LayerContext value={layer}>{screen}</LayerContext>;
}

export type AppProps = {
	readonly session: Session;
	/** The screens to start with, the last on top. */
	readonly screens: readonly ReactElement[];
	readonly greeting?: string;
	leaveBehind(lines: readonly string[]): void;
};

/** The stack of screens, and what they share. */
export function App({session, screens, greeting, leaveBehind}: AppProps): ReactElement {
	const terminal = useTerminal();
	const {columns, rows} = useSize();
	const {theme, ascii, mouse} = useWatch(session.player).settings;
	const [layers, setLayers] = useState<readonly Entry[]>(screens.map((screen, id) => ({id, screen})));

	const [shell] = useState((): Shell => {
		const status = new Status();
		let nextId = screens.length;
		const move = (leaves: boolean, screen?: ReactElement): void => {
			const added = screen ? [{id: nextId++, screen}] : [];
			status.dropQuestion();
			setLayers((current) => [...(leaves ? current.slice(0, -1) : current), ...added]);
		};

		if (greeting) {
			status.say(greeting);
		}

		return {
			session,
			status,
			leaveBehind,
			keyboard: new Keyboard(),
			navigation: {
				push: (screen: ReactElement): void => move(false, screen),
				replace: (screen: ReactElement): void => move(true, screen),
				back: (): void => move(true),
				showHelp: (topic?: string): void => move(false, <Help topic={topic} />),
			},
		};
	});

	useInput(
		useCallback(
			(input, key) => {
				shell.status.clearMessage();
				shell.session.notices.take();
				shell.keyboard.press(nameKey(input, key));
			},
			[shell],
		),
	);
	useLayoutEffect(() => terminal.configure({mouse, ascii}), [terminal, mouse, ascii]);
	useLayoutEffect(() => (layers.length === 0 ? terminal.exit() : undefined), [terminal, layers]);

	const {colours, unicode} = terminal.capabilities;
	const appearance = useMemo(
		() => ({theme: chooseTheme(theme, colours), unicode: unicode && !ascii}),
		[theme, colours, unicode, ascii],
	);
	const fits = columns >= smallestWindow.columns && rows >= smallestWindow.rows;
	return (
		<ShellContext value={shell}>
			<AppearanceContext value={appearance}>
				{!fits && (
					<Span tone="accent">
						Battleship needs a window of {smallestWindow.columns}×{smallestWindow.rows}; this one is {columns}
						×{rows}. Enlarge it, or press Ctrl+C.
					</Span>
				)}
				{layers.map(({id, screen}, index) => (
					<StackedScreen key={id} screen={screen} isActive={fits && index === layers.length - 1} />
				))}
			</AppearanceContext>
		</ShellContext>
	);
}
