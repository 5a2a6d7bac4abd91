// Actions that the full screen and the plain game share. Each puts the questions and shows the results itself.

import {isRefusal, type Refusal} from '../engine/refusal.ts';
import {defaultMode, isModeName, modes} from '../engine/rules/modes.ts';
import type {Command} from '../protocol/commands.ts';
import type {CorrespondenceEntry, SentChallenge} from '../protocol/correspondence/views.ts';
import type {GameSummary, GameView} from '../protocol/games/views.ts';
import type {GameStore} from './game-store.ts';
import {describeSent} from './text/correspondence.ts';
import {describeSpent} from './text/daily.ts';
import {describeMatch} from './text/rules.ts';

/** Something to do, once the player has said yes to the question, if there is one. */
export type Action = {readonly question?: string; run(): Promise<Refusal | undefined>};

export const revealQuestion = 'Show the ships? That makes the game unranked.';

/** Puts a game on record as hinted, which the host wants before it gives odds. */
export function allowHints(session: GameStore, {id, policy, hinted, unranked}: GameView): Action {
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
	unaccepted: 'Call this challenge off?',
};

function costOfGivingUp(game: GameView | GameSummary | CorrespondenceEntry): keyof typeof givingUpQuestions {
	if ('isAccepted' in game && !game.isAccepted) {
		return 'unaccepted';
	}

	if (!('policy' in game)) {
		return 'loses';
	}

	const {event, day, unranked, givingUp} = game.policy;
	if (event) {
		return 'forfeits';
	}

	return day && unranked ? 'free' : givingUp;
}

export function giveUp(session: GameStore, game: GameView | GameSummary | CorrespondenceEntry): Action {
	const {id} = game;
	return {
		question: givingUpQuestions[costOfGivingUp(game)],
		run: (): Promise<Refusal | undefined> => session.send({type: 'giveUp', game: id}),
	};
}

export function forgetDuels(session: GameStore): Action {
	return {
		question: 'Make nemesis forget all your duels so far?',
		run: (): Promise<Refusal | undefined> => session.send({type: 'forgetDuels'}),
	};
}

type LobbyCommand = 'quickMatch' | 'join' | 'challenge' | 'watch' | 'followLobby' | 'acceptChallenge';

/** A feature adds the types of its own such commands, as keys. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by those who add to it
export interface StartCommands {}

/** A command that seats the player, or sets them looking for an opponent. */
export type StartCommand = Extract<
	Command,
	{type: 'startSolo' | 'startDuel' | 'openDaily' | keyof StartCommands | 'resume' | LobbyCommand}
>;

export type Opened = {
	/** What the player should be told on arriving. */
	readonly greeting?: string;
	/** It is a daily board that has been played already. */
	readonly isSpent?: boolean;
	/** A correspondence duel has been offered, and nobody has been seated. */
	readonly sent?: SentChallenge;
};

export const nothingToResume = 'No saved game to resume, so here is a new one.';

export async function openGame(session: GameStore, startCommand: StartCommand): Promise<Opened | Refusal> {
	if (startCommand.type === 'challenge') {
		const sent = await session.send(startCommand);
		return isRefusal(sent) ? sent : {sent};
	}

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

/** On the full screen, whoever has sent a challenge is led straight to hiding their fleet. */
export async function goToPlacing(session: GameStore, opened: Opened | Refusal): Promise<Opened | Refusal> {
	const sent = isRefusal(opened) ? undefined : opened.sent;
	if (!sent) {
		return opened;
	}

	const answer = await session.send({type: 'resume', game: sent.id});
	return {
		sent,
		greeting: [describeSent(session, sent).at(-1), ...(isRefusal(answer) ? [answer.refused] : [])].join('. '),
	};
}

/** The question to put before joining by a command line: there is one unless the rules are a known mode. */
export async function questionBeforeJoining(session: GameStore, code: string): Promise<string | undefined> {
	const offer = await session.send({type: 'preview', code});
	return isRefusal(offer) || isModeName(offer.rules.key)
		? undefined
		: `${offer.name} offers ${describeMatch(offer)}. Join?`;
}
