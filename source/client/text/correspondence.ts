import {count} from '../../engine/notation/notation.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {CorrespondenceEntry, Need, SentChallenge} from '../../protocol/correspondence/views.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {mustPlace} from '../../protocol/games/views.ts';
import type {GameStore} from '../game-store.ts';
import {describeInvitation} from './lobby.ts';

const hour = 60 * 60_000;

/** `3 days left`, `5 hours left` or `20 minutes left`. */
export function describeTimeTo(dueBy: number, now: number): string {
	const hours = (dueBy - now) / hour;
	if (hours <= 2) {
		return `${count(Math.max(0, Math.floor(hours * 60)), 'minute')} left`;
	}

	return `${hours > 47 ? count(Math.round(hours / 24), 'day') : count(Math.round(hours), 'hour')} left`;
}

/** The lines that answer a challenge that has been sent. */
export function describeSent(session: GameStore, sent: SentChallenge): string[] {
	return sent.code === undefined
		? [`Challenge ${sent.id} sent to ${sent.opponent}`]
		: [`Code: ${sent.code}`, `A friend joins with: ${describeInvitation(session, sent)}`];
}

const needNames: Readonly<Record<Need, string>> = {
	answer: 'needs your answer',
	fleet: 'needs your fleet',
	shots: 'needs your shots',
};

/** How a duel stands, in a few words that do not give its result away. */
export function describeState({needs, result, code, isAccepted, hasFinished}: CorrespondenceEntry): string {
	if (needs ?? result) {
		return needs ? needNames[needs] : 'result ready';
	}

	if (code !== undefined) {
		return `code ${code}`;
	}

	if (hasFinished) {
		return 'awaits their hunt';
	}

	return isAccepted ? 'awaits their fleet' : 'awaits their answer';
}

/** The same as a headline, which names the opponent. */
export function describeEntry({needs, result, code, opponent = 'anybody'}: CorrespondenceEntry): string {
	const headlines: Readonly<Record<Need, string>> = {
		answer: `${opponent} has challenged you`,
		fleet: `Hide your fleet from ${opponent}`,
		shots: `Your hunt against ${opponent}`,
	};
	if (needs ?? result) {
		return needs ? headlines[needs] : `See how you did against ${opponent}`;
	}

	return code === undefined ? `Waiting for ${opponent}` : `Waiting for a friend with the code ${code}`;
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
