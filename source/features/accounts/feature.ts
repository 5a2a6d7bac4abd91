import type {Feature} from '../../feature.ts';

export type {SignIn} from '../../client/sign-in.ts';
export type {Door, DoorSource} from './doors.ts';

/** Who may come to a server, and as whom: keys, passes, guests and class lists. */
export const accounts: Feature = {
	isServerOnly: true,
	commands: () => import('./commands.ts'),
	orders: () => import('./orders/orders.ts'),
	host: () => import('./host/service.ts'),
	store: () => import('./store/store.ts'),
};
