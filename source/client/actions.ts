// Actions that the full screen and the plain game share. Each puts the questions and shows the results itself.

import {isRefusal, type Refusal} from '../engine/refusal.ts';
import {defaultMode, isModeName, modes} from '../engine/rules/modes.ts';
import type {Command} from '../protocol/commands.ts';
import type {GameSummary, GameView} from '../protocol/games/views.ts';
import type {Session} from './session.ts';
import {describeSpent} from './text/daily.ts';
import {describeMatch} from './text/rules.ts';

/** Something to do, once the player has said yes to the question, if there is one. */
export type Action = {readonly question?: string; run(): Promise<Refusal | undefined>};

export const revealQuestion = 'Show the ships? That makes the game unranked.';

/** Puts a game on record as hinted, which the host wants before it gives odds. */
export function allowHints(session: Session, {id, policy, hinted, unranked}: GameView): Action {
	const cost = policy.duel
		? 'With odds or hints a win is not counted, though a loss is.'
		: 'Odds and hints make this game unranked.';
	return {
		question: policy.offersHints && !hinted && unranked === undefined ? `${cost} Go on?` : undefined,
		run: async (): Promise<Refusal | undefined> =>
			hinted ? undefined : session.send({type: 'hint', game: id}),
	};
}

const givingUpQuestions = {
	free: 'Discard this game?',
	spends: "Discard this game? That spends the day's attempt.",
	forfeits: 'Discard this game? It counts as firing at every cell.',
	loses: 'Resign this duel?',
};

export function giveUp(session: Session, {id, policy}: GameView | GameSummary): Action {
	return {
		question:
			givingUpQuestions[policy.event ? 'forfeits' : policy.day && policy.unranked ? 'free' : policy.givingUp],
		run: (): Promise<Refusal | undefined> => session.send({type: 'giveUp', game: id}),
	};
}

export function forgetDuels(session: Session): Action {
	return {
		question: 'Make nemesis forget all your duels so far?',
		run: (): Promise<Refusal | undefined> => session.send({type: 'forgetDuels'}),
	};
}

type LobbyCommand =
	'quickMatch' | 'openPrivate' | 'join' | 'challenge' | 'watch' | 'followLobby' | 'joinTournament';

/** A command that seats the player, or sets them looking for an opponent. */
export type StartCommand = Extract<
	Command,
	{type: 'startSolo' | 'startDuel' | 'openDaily' | 'openEvent' | 'resume' | LobbyCommand}
>;

export type Opened = {
	/** What the player should be told on arriving. */
	readonly greeting?: string;
	/** It is a daily board that has been played already. */
	readonly isSpent?: boolean;
};

export const nothingToResume = 'No saved game to resume, so here is a new one.';

export async function openGame(session: Session, startCommand: StartCommand): Promise<Opened | Refusal> {
	const answer = await session.send(startCommand);
	if (answer === false) {
		const refusal = await session.send({type: 'startSolo', rules: modes[defaultMode]});
		return refusal ?? {greeting: nothingToResume};
	}

	if (isRefusal(answer)) {
		return answer;
	}

	if (
		startCommand.type === 'startDuel' &&
		startCommand.opponent === 'nemesis' &&
		startCommand.seed !== undefined
	) {
		return {greeting: 'In a seeded duel nemesis plays without its memory, so that the game can be repeated.'};
	}

	const isSpent = startCommand.type === 'openDaily' && session.game.get()?.phase === 'over';
	return isSpent ? {greeting: describeSpent(session), isSpent} : {};
}

/** The question to put before joining by a command line: there is one unless the rules are a known mode. */
export async function questionBeforeJoining(session: Session, code: string): Promise<string | undefined> {
	const offer = await session.send({type: 'preview', code});
	return isRefusal(offer) || isModeName(offer.rules.key)
		? undefined
		: `${offer.name} offers ${describeMatch(offer)}. Join?`;
}
