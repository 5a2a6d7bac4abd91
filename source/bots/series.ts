import {isRefusal} from '../engine/refusal.ts';
import {fleetSeed, type Result, summarize} from '../solver/players/simulate.ts';
import type {Solver} from '../solver/types.ts';
import {BotPlayer, type BotTerms, type Forfeit} from './bot-player.ts';

export type Bot = {readonly name: string; readonly command: string};

export type Series = BotTerms & {
	readonly games: number;
	readonly seed: string;
	/** How many bots may run at a time. */
	readonly atOnce: number;
	/** Ends every bot's processes before `abort` returns. */
	readonly signal: AbortSignal;
	readonly onPlayed: (games: number) => void;
};

export type BotResult = Result & {
	readonly forfeits: number;
	/** The first few, with their games counted from 1. */
	readonly firstForfeits: readonly (Forfeit & {readonly game: number})[];
	/** The games that it was not asked to play, once it had been given up. They are among the forfeits. */
	readonly unplayed: number;
};

const keptForfeits = 3;
/** The forfeits in a row at which a bot is given up, by the best that it has done. */
const mostInARow = {nothing: 3, fired: 5, finished: 25};

async function playSeries(
	name: string,
	player: BotPlayer,
	solver: Solver,
	series: Series,
): Promise<BotResult> {
	const {rules, games, seed, signal, onPlayed} = series;
	const everyCell = rules.rows * rules.columns;
	const histogram = new Map<number, number>();
	const tally = (shots: number, more: number): void => {
		histogram.set(shots, (histogram.get(shots) ?? 0) + more);
		onPlayed(more);
	};

	const firstForfeits: (Forfeit & {game: number})[] = [];
	let played = 0;
	let finished = 0;
	let inARow = 0;
	const isGivenUp = (): boolean =>
		inARow >= mostInARow[finished > 0 ? 'finished' : player.hasFired ? 'fired' : 'nothing'];
	while (played < games && !isGivenUp() && !signal.aborted) {
		const fleet = await solver.ask('deal', {rules, seed: fleetSeed(seed, played++)});
		if (isRefusal(fleet)) {
			throw new Error(fleet.refused);
		}

		const outcome = await player.play(fleet);
		const isFinished = typeof outcome === 'number';
		tally(isFinished ? outcome : everyCell, 1);
		finished += Number(isFinished);
		inARow = isFinished ? 0 : inARow + 1;
		if (!isFinished && firstForfeits.length < keptForfeits) {
			firstForfeits.push({...outcome, game: played});
		}
	}

	await player.dismiss();
	const unplayed = games - played;
	if (unplayed > 0) {
		tally(everyCell, unplayed);
	}

	return {...summarize(name, histogram), forfeits: games - finished, firstForfeits, unplayed};
}

/** Plays each bot on the fleets that the levels meet under the same seed. */
export async function playBots(bots: readonly Bot[], solver: Solver, series: Series): Promise<BotResult[]> {
	const entrants = bots.map(({name, command}) => ({name, player: new BotPlayer(command, series)}));
	const waiting = entrants.entries();
	const results: BotResult[] = [];
	const stopAll = (): void => {
		for (const {player} of entrants) {
			player.stop();
		}
	};

	const work = async (): Promise<void> => {
		for (const [index, {name, player}] of waiting) {
			results[index] = await playSeries(name, player, solver, series);
		}
	};

	series.signal.addEventListener('abort', stopAll);
	try {
		await Promise.all(Array.from({length: series.atOnce}, work));
		return results;
	} finally {
		series.signal.removeEventListener('abort', stopAll);
		stopAll();
	}
}
