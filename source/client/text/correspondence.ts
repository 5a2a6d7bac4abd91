import {count} from '../../engine/notation/notation.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {mustPlace} from '../../protocol/games/views.ts';

const hour = 60 * 60_000;

/** `3 days left`, `5 hours left` or `20 minutes left`. */
export function describeTimeTo(dueBy: number, now: number): string {
	const hours = (dueBy - now) / hour;
	if (hours <= 2) {
		return `${count(Math.max(0, Math.floor(hours * 60)), 'minute')} left`;
	}

	return `${hours > 47 ? count(Math.round(hours / 24), 'day') : count(Math.round(hours), 'hour')} left`;
}

export function describeFirstShot({policy, side = 0, names, code}: GameView): string {
	const opponent = code === undefined ? names[otherSide(side)] : 'Your friend';
	const tie =
		policy.duel?.first === side
			? 'You fire first, so a tie is yours'
			: `${opponent} fires first, so a tie is theirs`;
	return `Fewest shots win. ${tie}.`;
}

/** What a correspondence duel waits for, if the viewer has nothing to do in it. */
export function describeAwaited(view: GameView): string | undefined {
	const {phase, names, side = 0, isAccepted, code, waters, policy} = view;
	const opponent = code === undefined ? names[otherSide(side)] : 'a friend';
	if (!policy.correspondence || mustPlace(view)) {
		return undefined;
	}

	const answered = code === undefined ? 'accepted' : `joined with the code ${code}`;
	const sentences: Readonly<Record<GameView['phase'], string | undefined>> = {
		placing: `Your fleet is hidden. You can hunt once ${opponent} has ${isAccepted ? '' : `${answered} and `}hidden theirs.`,
		waiting: `You sank the fleet in ${count(waters[otherSide(side)].counters.fired, 'shot')}. The result comes once ${opponent} has finished too.`,
		battle: undefined,
		over: undefined,
	};
	return sentences[phase];
}
