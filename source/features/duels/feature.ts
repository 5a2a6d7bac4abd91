import type {Feature} from '../../feature.ts';

/** Duels between people on a server: the lobby, live duels and those in the players' own time. */
export const duels: Feature = {
	host: () => import('../../host/lobby/service.ts'),
	serverStore: () => import('./store.ts'),
};
