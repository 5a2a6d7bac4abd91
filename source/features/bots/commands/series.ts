import {once} from 'node:events';
import {setTimeout as pause} from 'node:timers/promises';
import type {Shot} from '../../../engine/game/shot.ts';
import {seededRandom} from '../../../engine/random/random.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {fleetSeed} from '../../../solver/players/simulate.ts';
import type {Solver} from '../../../solver/types.ts';
import {checkedGames, isSuspect} from '../fair-play.ts';
import {type BotGame, BotPlayer, type BotTerms} from './bot-player.ts';
import {type BotScore, Scorecard} from './scorecard.ts';

export type Bot = {readonly name: string; readonly command: string};

export type Series = BotTerms & {
	readonly games: number;
	readonly seed: string;
	/** Each bot gets fleets of its own, so that none can tell another where the ships are. */
	readonly hasSeparateFleets: boolean;
	/** How many bots may run at a time. */
	readonly atOnce: number;
	/** Ends every bot's processes before `abort` returns. The games that were finished still count. */
	readonly signal: AbortSignal;
	/** Hears how many more games have been counted, whether played or not. */
	readonly onCounted: (games: number) => void;
	/** Hears each game that was played, with its number from 1. */
	readonly onGame?: (bot: string, number: number, game: BotGame) => void;
};

export type BotResult = BotScore & {
	/** Whether fair play cannot explain the result; null if the run was stopped before that was known. */
	readonly suspect: boolean | null;
};

type Played = {readonly result: BotScore; readonly sample: readonly (readonly Shot[])[]};

/** In milliseconds: how long the check for fair play may go on once the run has been stopped. */
const lastCheckTime = 2000;

async function playSeries(
	{name, command}: Bot,
	solver: Solver,
	series: Series,
	playing: Set<BotPlayer>,
): Promise<Played> {
	const {rules, games, signal, onCounted, onGame} = series;
	const player = new BotPlayer(command, series);
	playing.add(player);
	const seed = series.hasSeparateFleets ? `${series.seed} for ${name}` : series.seed;
	const card = new Scorecard(rules.rows * rules.columns);
	// Drawn from the seed, so that a bot cannot know which of its games will be checked.
	const draw = seededRandom(`${seed} sample`);
	const sample: (readonly Shot[])[] = [];
	while (card.played < games) {
		if (card.isHopeless(player.hasFired)) {
			card.forfeitUnplayed(games - card.played);
			onCounted(games - card.played);
			break;
		}

		const fleet = await solver.ask('deal', {rules, seed: fleetSeed(seed, card.played)});
		if (isRefusal(fleet)) {
			throw new Error(fleet.refused);
		}

		const game = signal.aborted ? undefined : await player.playSolo(fleet);
		// A game that the user has cut short is not the bot's fault.
		if (!game || signal.aborted) {
			break;
		}

		card.add(game);
		onGame?.(name, card.played, game);
		onCounted(1);
		if (draw(games) < checkedGames) {
			sample.push(game.shots);
		}
	}

	await player.dismiss();
	return {result: card.score(name), sample};
}

/** Plays every bot's games. A bot that has finished none when the run is stopped has no result. */
export async function playBots(bots: readonly Bot[], solver: Solver, series: Series): Promise<BotResult[]> {
	const {rules, signal} = series;
	const waiting = bots.entries();
	const playing = new Set<BotPlayer>();
	const results: BotResult[] = [];
	const tooLate = once(signal, 'abort').then(() => pause(lastCheckTime, null));
	const stopAll = (): void => {
		for (const player of playing) {
			player.stop();
		}
	};

	const playWaitingBots = async (): Promise<void> => {
		for (const [index, bot] of waiting) {
			const {result, sample} = await playSeries(bot, solver, series, playing);
			if (result.games > 0) {
				const suspect = await Promise.race([isSuspect(solver, rules, result, sample), tooLate]);
				results[index] = {...result, suspect};
			}

			if (signal.aborted) {
				return;
			}
		}
	};

	signal.addEventListener('abort', stopAll);
	try {
		await Promise.all(Array.from({length: series.atOnce}, playWaitingBots));
		return results.filter(Boolean);
	} finally {
		signal.removeEventListener('abort', stopAll);
		stopAll();
	}
}
