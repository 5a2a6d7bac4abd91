// Actions that the full screen and the plain game share.

import {type Opened, openGame, type StartCommand} from '../../client/actions.ts';
import type {GameStore} from '../../client/game-store.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import {isModeName} from '../../engine/rules/modes.ts';
import {describeMatch, describeSent} from './text.ts';
import type {SentChallenge} from './views.ts';

/** With `sent`, a correspondence duel has been offered, and nobody has been seated. */
export type OpenedOrSent = Opened & {readonly sent?: SentChallenge};

export async function openOrSend(session: GameStore, start: StartCommand): Promise<OpenedOrSent | Refusal> {
	if (start.type !== 'challenge') {
		return openGame(session, start);
	}

	const sent = await session.send(start);
	return isRefusal(sent) ? sent : {sent};
}

/** On the full screen, whoever has sent a challenge is led straight to hiding their fleet. Gives what to tell them. */
export async function goToPlacing(session: GameStore, sent: SentChallenge): Promise<string> {
	const answer = await session.send({type: 'resume', game: sent.id});
	return [describeSent(session, sent).at(-1), ...(isRefusal(answer) ? [answer.refused] : [])].join('. ');
}

/** The question to put before joining by a command line: there is one unless the rules are a known mode. */
export async function questionBeforeJoining(session: GameStore, code: string): Promise<string | undefined> {
	const offer = await session.send({type: 'preview', code});
	return isRefusal(offer) || isModeName(offer.rules.key)
		? undefined
		: `${offer.name} offers ${describeMatch(offer)}. Join?`;
}
