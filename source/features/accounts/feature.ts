import type {Feature} from '../../feature.ts';

export type {Door, DoorSource} from './doors.ts';
export type {Classes, ForClass} from './host/classes.ts';
export {describeNewPass, type SignIn} from './sign-in.ts';

/** Who may come to a server, and as whom: keys, passes, guests and class lists. */
export const accounts: Feature = {
	isServerOnly: true,
	commands: () => import('./commands.ts'),
	orders: () => import('./orders/orders.ts'),
	host: () => import('./host/service.ts'),
	gate: () => import('./gate/gate.ts'),
	screens: () => import('./screens/menu.tsx'),
	store: () => import('./store/store.ts'),
};
