import type {GameView} from '../../protocol/games/views.ts';
import {isBeginnersTarget} from '../../scoring/target.ts';

/** A solo game's number to beat, and what that number is. */
export function describeGoal({toBeat, rules, policy}: GameView): string | undefined {
	if (toBeat === undefined) {
		return undefined;
	}

	const own = isBeginnersTarget(toBeat, rules) ? "a beginner's score" : 'your recent average';
	return `Win in under ${toBeat} missiles, ${policy.stage ? "an expert's score" : own}.`;
}
