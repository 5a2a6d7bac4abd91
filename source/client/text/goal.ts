import type {GameView} from '../../protocol/games/views.ts';
import {isBeginnersTarget} from '../../scoring/target.ts';

/** What a solo game is played for: as a rule its number to beat, and what that number is. */
export function describeGoal({toBeat, rules, policy}: GameView): string | undefined {
	if (toBeat === undefined) {
		return undefined;
	}

	if (policy.stage) {
		return 'Sink every ship before your missiles run out.';
	}

	if (policy.day) {
		return `Win in under ${toBeat} missiles, the best computer's average.`;
	}

	const own = isBeginnersTarget(toBeat, rules) ? "a beginner's score" : 'your recent average';
	return `Win in under ${toBeat} missiles, ${own}.`;
}
