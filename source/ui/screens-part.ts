import type {ReactElement} from 'react';
import {type ComponentType, type Context, createContext, useContext} from 'react';
import type {GameStore} from '../client/game-store.ts';
import type {Cancel} from '../common/clock.ts';
import type {GameView} from '../protocol/games/views.ts';
import type {Views} from '../protocol/views.ts';
import type {TerminalControl} from '../terminal/control.ts';
import type {Piece} from './components/pieces.tsx';
import type {Shell} from './context.ts';
import type {useAction} from './hooks/use-work.ts';
import type {EntrySource, MenuSection, Unfinished} from './menu/entry.ts';
import type {MenuItem} from './menu/menu.tsx';
import type {HelpPage} from './screens/help/pages.ts';

export type Act = ReturnType<typeof useAction>;

/** `rows` stand beside or under the boards, and `wideRows` across the page. */
export type DuelRows = {readonly rows: Piece[][]; readonly wideRows: Piece[][]};

export type ScorePage = {readonly name: string; draw(width: number): ReactElement};

/** What a feature adds to the full screen. It is loaded before the first frame, so it opens each screen by `LazyScreen`. */
export type ScreensPart = {
	readonly menu?: Partial<Record<MenuSection, EntrySource>>;
	/** What is so pressing that it leads the main menu. */
	readonly urgent?: EntrySource;
	/** The views that its menu entries read. The menu is drawn again when one changes. */
	readonly menuViews?: readonly (keyof Views)[];
	/** What it has unfinished, to list under Resume. */
	readonly resume?: EntrySource<Unfinished>;
	/** Drawn with the main menu, for keys of its own. */
	readonly MenuKeys?: ComponentType;
	/** Its items of Settings, which come last. */
	settings?(shell: Shell, act: Act): MenuItem[];
	/** Follows the session for as long as the app runs, on whatever screen. */
	follow?(shell: Shell, terminal: TerminalControl): Cancel;
	/** The screens to open above the menu, given what a command line has begun. One with the key `stays` is come back to. */
	firstScreens?(session: GameStore): ReactElement[];
	/** A hook that gives its rows on a duel's screen, and may bind keys there. */
	useDuelRows?(view: GameView, width: number, mostRows: number): DuelRows;
	/** Loads its page of High scores. It gives none while that would be empty. */
	scorePage?(session: GameStore): Promise<ScorePage | undefined>;
	/** By title. */
	readonly help?: Readonly<Record<string, HelpPage>>;
};

export const FeaturesContext: Context<readonly ScreensPart[]> = createContext<readonly ScreensPart[]>([]);

export const useFeatures = (): readonly ScreensPart[] => useContext(FeaturesContext);

const useNoRows = (): DuelRows => ({rows: [], wideRows: []});

/** The features are the same for as long as the app runs, so the same hook is called at each render. */
export function useDuelRows(view: GameView, width: number, mostRows: number): DuelRows {
	const useRows = useFeatures().find((feature) => feature.useDuelRows)?.useDuelRows ?? useNoRows;
	return useRows(view, width, mostRows);
}
