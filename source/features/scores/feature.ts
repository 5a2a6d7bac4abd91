import type {Feature} from '../../feature.ts';

/** High scores, form and the list of past games. The core scores a game as it ends, and this shows the results. */
export const scores: Feature = {
	commands: () => import('./commands.ts'),
	host: () => import('./host/service.ts'),
	store: () => import('./store.ts'),
	screens: () => import('./screens/menu.tsx'),
};
