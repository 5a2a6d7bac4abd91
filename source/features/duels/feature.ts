import type {Feature} from '../../feature.ts';

export type {ArrangedDuels, DuelResult} from './host/arranged-duels.ts';
export {firstRating} from './ratings.ts';
export {defaultTurnSeconds, turnSecondChoices} from './timing.ts';

/** Duels between people on a server: the lobby and its chat, live duels, those in the players' own time, and ratings. */
export const duels: Feature = {
	isServerOnly: true,
	commands: () => import('./commands/commands.ts'),
	visit: () => import('./commands/visit.ts'),
	orders: () => import('./orders.ts'),
	host: () => import('./host/service.ts'),
	serverStore: () => import('./store/store.ts'),
	screens: () => import('./screens/menu.tsx'),
	plain: () => import('./plain/plain.ts'),
};
