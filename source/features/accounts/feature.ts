import type {Feature} from '../../feature.ts';

export type {Door, DoorSource} from './doors.ts';

/** Who may come to a server, and as whom: keys, passes, guests and class lists. */
export const accounts: Feature = {
	isServerOnly: true,
	host: () => import('./host/service.ts'),
	store: () => import('./store.ts'),
};
