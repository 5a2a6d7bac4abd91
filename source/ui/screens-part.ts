import {type ComponentType, type Context, createContext, useContext} from 'react';
import type {Views} from '../protocol/views.ts';
import type {Shell} from './context.ts';
import type {useAction} from './hooks/use-work.ts';
import type {EntrySource, Unfinished} from './menu/entry.ts';
import type {MenuItem} from './menu/menu.tsx';
import type {HelpPage} from './screens/help/pages.ts';

export type Act = ReturnType<typeof useAction>;

/** The entries of `main` stand in the main menu itself, above Settings, and those of `newGame` among the games to play alone. */
export type MenuSection = 'main' | 'newGame' | 'daily' | 'practice' | 'online';

/** What a feature adds to the full screen. It is loaded before the first frame, so it opens each screen by `LazyScreen`. */
export type ScreensPart = {
	readonly menu?: Partial<Record<MenuSection, EntrySource>>;
	/** The views that its menu entries read. The menu is drawn again when one changes. */
	readonly menuViews?: readonly (keyof Views)[];
	/** What it has unfinished, to list under Resume. */
	readonly resume?: EntrySource<Unfinished>;
	/** Drawn with the main menu, for keys of its own. */
	readonly MenuKeys?: ComponentType;
	/** Its items of Settings, which come last. */
	settings?(shell: Shell, act: Act): MenuItem[];
	/** By title. */
	readonly help?: Readonly<Record<string, HelpPage>>;
};

export const FeaturesContext: Context<readonly ScreensPart[]> = createContext<readonly ScreensPart[]>([]);

export const useFeatures = (): readonly ScreensPart[] => useContext(FeaturesContext);
