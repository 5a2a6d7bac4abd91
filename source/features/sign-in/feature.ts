import type {Feature} from '../../feature.ts';

/** The tokens by which browsers stay signed in. */
export const signIn: Feature = {
	isServerOnly: true,
	store: () => import('./store.ts'),
};
