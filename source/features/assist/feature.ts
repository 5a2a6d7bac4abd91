import type {Feature} from '../../feature.ts';

/** Help with a game on a real board: the odds after a list of shots, and an assistant that calls them. */
export const assist: Feature = {
	commands: () => import('./commands.ts'),
};
