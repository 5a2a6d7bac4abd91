import type {Feature} from '../../feature.ts';

/** Battleship solitaire: playing, making and solving it. */
export const puzzles: Feature = {
	commands: () => import('./commands.ts'),
	unfinished: () => import('./commands/unfinished.ts'),
	host: () => import('./host/service.ts'),
	jobs: () => import('./jobs.ts'),
	store: () => import('./store.ts'),
	screens: () => import('./screens/menu.tsx'),
};
