import type {Feature} from '../../feature.ts';

/** Outside programs as players: `simulate`, and the review of the games that it saves. */
export const bots: Feature = {
	commands: () => import('./commands.ts'),
};
