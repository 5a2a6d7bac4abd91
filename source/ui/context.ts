import {type Context, createContext, type ReactElement, useContext, useSyncExternalStore} from 'react';
import type {GameStore} from '../client/game-store.ts';
import type {Watchable} from '../common/observable.ts';
import type {Settings, TipName} from '../engine/accounts/profile.ts';
import {ControlContext, type TerminalControl} from '../terminal/control.ts';
import type {CharacterSet, Size} from '../terminal/terminal.ts';
import type {Keyboard} from './keys/keyboard.ts';
import type {MessageRows} from './message-rows.ts';
import type {Status} from './status.ts';
import type {Theme} from './theme.ts';

/** Screens are stacked: those below the top keep their state, but draw and hear nothing. */
export type Navigation = {
	/** A screen that `stays` is come back to after a game. */
	push(screen: ReactElement, options?: {stays?: boolean}): void;
	replace(screen: ReactElement): void;
	/** Leaves the top screen, or the app if that was the last. */
	back(): void;
	showHelp(topic?: string): void;
	/** Whenever the host seats the player, whatever they were looking at. */
	showGame(): void;
	/** Goes back to the last screen that stays, or with `toOpener` to the one that the game was opened from. */
	leaveGame(options?: {toOpener?: boolean}): void;
};

/** What stays the same for as long as the app runs. */
export type Shell = {
	readonly session: GameStore;
	readonly navigation: Navigation;
	readonly keyboard: Keyboard;
	readonly status: Status;
	readonly messageRows: MessageRows;
	/** Sets lines to print once the full screen has gone, where they can be copied. */
	printOnExit(lines: readonly string[]): void;
};

export type Appearance = {readonly theme: Theme; readonly characters: CharacterSet};

/** A screen's place in the stack. */
type Layer = {
	/** Whether it is the one on show. */
	readonly isActive: boolean;
	/** What its menu and its tip keep while the screen is not drawn. */
	readonly memory: {highlighted?: string; skip?: number; tip?: {fired: number; name: TipName | undefined}};
};

export const ShellContext: Context<Shell | undefined> = createContext<Shell | undefined>(undefined);
export const AppearanceContext: Context<Appearance | undefined> = createContext<Appearance | undefined>(
	undefined,
);
export const LayerContext: Context<Layer> = createContext<Layer>({isActive: true, memory: {}});

function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = useContext(context);
	if (value === undefined) {
		throw new Error('A screen was rendered outside the app');
	}

	return value;
}

export const useShell = (): Shell => useProvided(ShellContext);
export const useTerminal = (): TerminalControl => useProvided(ControlContext);
export const useAppearance = (): Appearance => useProvided(AppearanceContext);
export const useIsActive = (): boolean => useContext(LayerContext).isActive;

export function useWatch<Value>(source: Watchable<Value>): Value {
	return useSyncExternalStore(source.subscribe, source.get);
}

export const useSize = (): Size => useWatch(useTerminal().size);

/** Unlike `useWatch`, it draws again only when the chosen part has changed. */
export function useWatchPart<Value, Part>(source: Watchable<Value>, choose: (value: Value) => Part): Part {
	return useSyncExternalStore(source.subscribe, () => choose(source.get()));
}

export const useSettings = (): Settings => useWatchPart(useShell().session.player, ({settings}) => settings);
