import {useInput} from 'ink';
import {type ReactElement, useCallback, useLayoutEffect, useMemo, useState} from 'react';
import type {GameStore} from '../client/game-store.ts';
import {cancelAll} from '../common/clock.ts';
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
	useWatchPart,
} from './context.ts';
import {nameKey} from './keys/key.ts';
import {Keyboard} from './keys/keyboard.ts';
import {MessageRows} from './message-rows.ts';
import {followHost} from './notifications.ts';
import {chooseTheme} from './palettes.ts';
import {GameScreen} from './screens/game/game.tsx';
import {Help} from './screens/help/help.tsx';
import {FeaturesContext, type ScreensPart} from './screens-part.ts';
import {Status} from './status.ts';

/** A screen in the stack. Opening a game closes every screen but those with `stays`, such as the main menu. */
type Entry = {
	readonly id: number;
	readonly screen: ReactElement;
	readonly stays: boolean;
	/** Of a game: the screens that opening it closed. */
	readonly closed?: readonly Entry[];
};

const staying = (entries: readonly Entry[]): Entry[] => entries.filter(({stays}) => stays);

/** Undoes the opening of a game. */
function beforeGame(entries: readonly Entry[]): readonly Entry[] {
	const game = entries.find(({screen}) => screen.type === GameScreen);
	return game ? [...staying(entries), ...(game.closed ?? [])] : entries;
}

function withGame(entries: readonly Entry[], id: number): Entry[] {
	const closed = beforeGame(entries).filter(({stays}) => !stays);
	return [...staying(entries), {id, screen: <GameScreen />, stays: false, closed}];
}

function StackedScreen({screen, isActive}: {screen: ReactElement; isActive: boolean}): ReactElement {
	const [memory] = useState({});
	const layer = useMemo(() => ({isActive, memory}), [isActive, memory]);
	return <LayerContext value={layer}>{screen}</LayerContext>;
}

/** A command line may have seated the player, or have begun something of a feature's. */
function firstLayers({
	session,
	features,
	screens,
}: Pick<AppProps, 'session' | 'features' | 'screens'>): Entry[] {
	const all = [
		...screens,
		...features.flatMap((feature) => feature.firstScreens?.(session) ?? []),
		...(session.game.get() ? [<GameScreen key="game" />] : []),
	];
	return all.map((screen, id) => ({id, screen, stays: id === 0 || screen.key === 'stays'}));
}

type AppProps = {
	readonly session: GameStore;
	readonly features: readonly ScreensPart[];
	/** The screens to start with, the last on top. The first is come back to after a game, as is one with the key `stays`. */
	readonly screens: readonly ReactElement[];
	readonly greeting?: string;
	printOnExit(lines: readonly string[]): void;
};

/** The stack of screens, and what they share. */
export function App({session, features, screens, greeting, printOnExit}: AppProps): ReactElement {
	const terminal = useTerminal();
	const {columns, rows} = useSize();
	const {theme, ascii, mouse} = useWatchPart(session.player, ({settings}) => settings);
	const [layers, setLayers] = useState(() => firstLayers({session, features, screens}));

	const [shell] = useState((): Shell => {
		const status = new Status();
		const keyboard = new Keyboard(terminal.arrivedAt());
		let nextId = layers.length;
		const move = (
			keep: (current: readonly Entry[]) => readonly Entry[],
			screen?: ReactElement,
			stays = false,
		): void => {
			const added = screen ? [{id: nextId++, screen, stays}] : [];
			status.dropQuestion();
			setLayers((current) => [...keep(current), ...added]);
		};

		if (greeting) {
			status.say(greeting);
		}

		return {
			session,
			status,
			messageRows: new MessageRows(),
			printOnExit,
			keyboard,
			navigation: {
				push: (screen: ReactElement, {stays = false} = {}): void => move((all) => all, screen, stays),
				replace: (screen: ReactElement): void => move((all) => all.slice(0, -1), screen),
				back: (): void => move((all) => all.slice(0, -1)),
				showHelp: (topic?: string): void =>
					move((all) => all, <Help topic={topic} bindings={keyboard.bindings()} />),
				showGame(): void {
					const id = nextId++;
					move((all) => withGame(all, id));
				},
				leaveGame({toOpener = false} = {}): void {
					move(toOpener ? beforeGame : staying);
					const game = session.game.get();
					if (game) {
						terminal.holdKeys(session.send({type: 'leave', game: game.id}));
					}
				},
			},
		};
	});

	useInput(
		useCallback(
			(input, key) => {
				shell.status.clearMessage();
				shell.status.dropBulletins(({until}) => until <= shell.session.clock.elapsed());
				shell.session.notices.take();
				shell.keyboard.press(
					nameKey(input, key),
					terminal.arrivedAt(),
					shell.session.player.get().settings.vim,
				);
			},
			[shell, terminal],
		),
	);
	useLayoutEffect(() => {
		const stops = [followHost(shell), ...features.map((feature) => feature.follow?.(shell, terminal))];
		return cancelAll(stops);
	}, [shell, terminal, features]);
	useLayoutEffect(() => terminal.configure({mouse, ascii}), [terminal, mouse, ascii]);
	// The other themes suit either background.
	useLayoutEffect(
		() => terminal.offer?.({background: theme === 'dark' || theme === 'light' ? theme : undefined}),
		[terminal, theme],
	);
	useLayoutEffect(() => (layers.length === 0 ? terminal.exit() : undefined), [terminal, layers]);

	const {colours} = terminal.capabilities;
	const drawable = useWatch(terminal.characters);
	const background = useWatch(terminal.background);
	const characters = ascii ? 'ascii' : drawable;
	const appearance = useMemo(
		() => ({theme: chooseTheme(theme, colours, background), characters}) as const,
		[theme, colours, background, characters],
	);
	const fits = columns >= smallestWindow.columns && rows >= smallestWindow.rows;
	return (
		<ShellContext value={shell}>
			<FeaturesContext value={features}>
				<AppearanceContext value={appearance}>
					{!fits && (
						<Span tone="accent">
							Battleship needs a window of {smallestWindow.columns}×{smallestWindow.rows}; this one is{' '}
							{columns}×{rows}. Enlarge it, or press Ctrl+C.
						</Span>
					)}
					{layers.map(({id, screen}, index) => (
						<StackedScreen key={id} screen={screen} isActive={fits && index === layers.length - 1} />
					))}
				</AppearanceContext>
			</FeaturesContext>
		</ShellContext>
	);
}
