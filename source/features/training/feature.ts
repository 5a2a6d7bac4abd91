import type {Feature} from '../../feature.ts';

/** Practice: positions with a best shot, from the player's own mistakes or made up. */
export const training: Feature = {
	commands: () => import('./commands.ts'),
	host: () => import('./host/service.ts'),
	store: () => import('./store.ts'),
	jobs: () => import('./jobs.ts'),
	screens: () => import('./screens/menu.tsx'),
};
