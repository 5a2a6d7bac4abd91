import type {Feature} from '../../feature.ts';

/** Events, lessons and tournaments, with their PINs and the projector. It uses the accounts and the duels. */
export const competitions: Feature = {
	isServerOnly: true,
	commands: () => import('./commands/commands.ts'),
	orders: () => import('./orders/orders.ts'),
	host: () => import('./host/service.ts'),
	serverStore: () => import('./store/store.ts'),
	screens: () => import('./screens/menu.tsx'),
	plain: () => import('./plain/plain.ts'),
};
