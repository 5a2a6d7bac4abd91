import type {Side} from '../rules/rules.ts';
import type {Game} from './game.ts';

/** How a game stands for one side, in a word. */
export type GameState = 'unfinished' | 'finished' | 'discarded' | 'won' | 'lost' | 'void';

export function stateOf({ending, policy}: Game, side: Side): GameState {
	if (ending?.winner === undefined) {
		return ending ? 'void' : 'unfinished';
	}

	const canBeLost = policy.duel !== undefined || ending.reason === 'out-of-missiles';
	const [won, lost] = canBeLost ? (['won', 'lost'] as const) : (['finished', 'discarded'] as const);
	return ending.winner === side ? won : lost;
}
