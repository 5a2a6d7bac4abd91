import type {StartCommand} from '../../client/actions.ts';
import type {GameStore} from '../../client/game-store.ts';
import type {Overview} from '../../protocol/overview.ts';
import type {GameRow} from '../components/game-list.tsx';
import type {Navigation} from '../context.ts';

/** One thing that a player can open from a section of the menu. */
export type Entry = {
	readonly label: string;
	/** The player's progress in this game, or a description if they have none. The main menu shows this too. */
	readonly state: string;
	/** Puts it after the other features' entries, and in New game after all the main modes. */
	readonly priority?: 'low';
	open(): void;
};

/** Something begun, to go back to. */
export type Unfinished = GameRow & {
	/** For the main menu, when this is the first on the list. */
	readonly summary: string;
	/** Puts it before or after all the rest, which are listed latest first. */
	readonly priority?: 'high' | 'low';
};

/** The entries of `main` stand in the main menu itself, above Settings, and those of `newGame` among the games to play alone. */
export type MenuSection = 'main' | 'newGame' | 'daily' | 'practice' | 'online';

/** What a feature is given to make its entry from. */
export type MenuContext = {
	readonly session: GameStore;
	readonly navigation: Navigation;
	/** Unset for a moment after the start. */
	readonly overview: Overview | undefined;

	/** Whether a state has only some 20 columns. */
	readonly isNarrow: boolean;
	openGame(startCommand: StartCommand): void;
	entriesIn(section: MenuSection): Entry[];
};

/** Gives as many entries as the feature has just now, which may be none. */
export type EntrySource<Item = Entry> = (context: MenuContext) => readonly Item[];
