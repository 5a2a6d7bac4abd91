import type {Feature} from '../../feature.ts';

export type {ArrangedDuels, DuelResult} from '../../host/lobby/arranged-duels.ts';

/** Duels between people on a server: the lobby and its chat, live duels, those in the players' own time, and ratings. */
export const duels: Feature = {
	isServerOnly: true,
	orders: () => import('../../cli/orders/duels.ts'),
	host: () => import('../../host/lobby/service.ts'),
	serverStore: () => import('./store.ts'),
};
