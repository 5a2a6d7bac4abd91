import type {Feature} from '../../feature.ts';

/** Seven seas on one stock of missiles, with a reward to choose after each. */
export const voyage: Feature = {
	commands: () => import('./commands.ts'),
	unfinished: () => import('./commands/unfinished.ts'),
	host: () => import('./host/service.ts'),
	store: () => import('./store.ts'),
	jobs: () => import('./jobs.ts'),
	screens: () => import('./screens/menu.tsx'),
};
