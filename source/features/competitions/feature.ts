import type {Feature} from '../../feature.ts';

/** Tournaments, whose games are duels. */
export const competitions: Feature = {
	host: () => import('../../host/tournaments/service.ts'),
	screens: () => import('./screens/menu.tsx'),
	serverStore: () => import('./store.ts'),
};
