// Actions that the full screen and the plain game share. Each puts the questions and shows the results itself.

import {isRefusal, type Refusal} from '../engine/refusal.ts';
import {defaultMode, modes} from '../engine/rules/modes.ts';
import type {Command} from '../protocol/commands.ts';
import type {GameSummary, GameView} from '../protocol/games/views.ts';
import type {GameStore} from './game-store.ts';
import {describeSpent} from './text/daily.ts';

/** Something to do, once the player has said yes to the question, if there is one. */
export type Action = {readonly question?: string; run(): Promise<Refusal | undefined>};

export const revealQuestion = 'Show the ships? That makes the game unranked.';

/** Puts a game on record as hinted, which the host wants before it gives odds. */
export function allowHints(session: GameStore, {id, policy, hinted, unranked}: GameView): Action {
	const cost = policy.duel
		? 'With odds or hints a win is not counted, though a loss is.'
		: `Odds and hints make this ${policy.stage?.series ?? 'game'} unranked.`;
	return {
		question: policy.offersHints && !hinted && unranked === undefined ? `${cost} Go on?` : undefined,
		run: async (): Promise<Refusal | undefined> =>
			hinted ? undefined : session.send({type: 'hint', game: id}),
	};
}

export const givingUpQuestions = {
	free: 'Discard this game?',
	spends: "Discard this game? That spends the day's attempt.",
	forfeits: 'Discard this game? It counts as firing at every cell.',
	loses: 'Resign this duel?',
	unaccepted: 'Call this challenge off?',
};

function costOfGivingUp(game: GameView | GameSummary): keyof typeof givingUpQuestions {
	if ('isAccepted' in game && !game.isAccepted) {
		return 'unaccepted';
	}

	const {event, day, unranked, givingUp} = game.policy;
	if (event) {
		return 'forfeits';
	}

	return day && unranked ? 'free' : givingUp;
}

export function giveUp(session: GameStore, game: GameView | GameSummary): Action {
	const {id} = game;
	const stage = 'policy' in game ? game.policy.stage : undefined;
	return {
		question: stage ? `Give up the whole ${stage.series}?` : givingUpQuestions[costOfGivingUp(game)],
		run: (): Promise<Refusal | undefined> => session.send({type: 'giveUp', game: id}),
	};
}

export function forgetDuels(session: GameStore): Action {
	return {
		question: 'Make nemesis forget all your duels so far?',
		run: (): Promise<Refusal | undefined> => session.send({type: 'forgetDuels'}),
	};
}

/** A feature adds the types of its own such commands, as keys. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by those who add to it
export interface StartCommands {}

/** A command that seats the player, or sets them looking for an opponent. */
export type StartCommand = Extract<
	Command,
	{type: 'startSolo' | 'startDuel' | 'openDaily' | keyof StartCommands | 'resume'}
>;

export type Opened = {
	/** What the player should be told on arriving. */
	readonly greeting?: string;
	/** It is a daily board that has been played already. */
	readonly isSpent?: boolean;
};

export const nothingToResume = 'No saved game to resume, so here is a new one.';

export async function openGame(session: GameStore, startCommand: StartCommand): Promise<Opened | Refusal> {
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
