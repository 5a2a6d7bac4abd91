import type {Feature} from '../../feature.ts';

/** Battleship solitaire: playing, making and solving it. */
export const puzzles: Feature = {
	commands: () => import('../../cli/commands/puzzle-commands.ts'),
	unfinished: () => import('../../cli/commands/saved-puzzles.ts'),
	store: () => import('./store.ts'),
	screens: () => import('../../ui/screens/puzzles/entries.tsx'),
};
