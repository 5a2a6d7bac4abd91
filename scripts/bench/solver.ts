import {deploy} from '../../source/engine/fleet.ts';
import type {Level} from '../../source/engine/levels.ts';
import {modes} from '../../source/engine/modes.ts';
import {seededRandom} from '../../source/engine/random.ts';
import type {Shot} from '../../source/engine/shot.ts';
import {Analyst} from '../../source/solver/analyst.ts';
import {countLayouts} from '../../source/solver/odds.ts';
import {aim} from '../../source/solver/players/aim.ts';
import {reviewGame} from '../../source/solver/review.ts';
import {playOut} from '../../source/solver/self-play.ts';
import {finish} from '../../source/solver/task.ts';
import type {Jobs} from '../../source/solver/types.ts';

type Row = {measure: string; result: string; target: string; met: boolean};
type History = readonly Shot[];
type Game = Jobs['review']['question'];

const rules = modes['classic-10'];
const oddsTarget = 180;
const moveTarget = 500;
const reviewTarget = 3000;

function game(level: Level, seed: number): Game {
	const random = seededRandom(`bench ${level} ${seed}`);
	const fleet = deploy(rules, random);
	return {rules, fleet, shots: finish(playOut(new Analyst(), rules, fleet, level, random))};
}

/** The position before each shot. */
function positionsOf(games: readonly Game[]): History[] {
	return games.flatMap(({shots}) => shots.map((_, fired) => shots.slice(0, fired)));
}

/** Hits that share no row or column, away from the edges, where the most berths cover them. */
function scatteredHits(count: number, seed: number): History {
	const random = seededRandom(`bench hits ${count} ${seed}`);
	const rows = [2, 3, 4, 5, 6, 7];
	const columns = [...rows];
	const draw = (lines: number[]): number => lines.splice(random(lines.length), 1)[0] as number;
	return Array.from({length: count}, () => ({
		location: {row: draw(rows), column: draw(columns)},
		result: 'hit',
	}));
}

function gamesOfFifty(count: number): Game[] {
	const games: Game[] = [];
	for (let seed = 0; games.length < count; seed++) {
		const played = game('captain', seed);
		if (played.shots.length === 50) {
			games.push(played);
		}
	}

	return games;
}

/** Times each input once, and holds the slowest to the target. */
function measure<Input>(
	name: string,
	target: number,
	inputs: readonly Input[],
	work: (input: Input) => unknown,
): Row {
	const times = inputs
		.map((input) => {
			const started = performance.now();
			work(input);
			return performance.now() - started;
		})
		.sort((a, b) => b - a);
	const slowest = times[0] as number;
	const median = times[times.length >> 1] as number;
	const spread = times.length > 1 ? ` (slowest of ${times.length}; median ${median.toFixed(1)} ms)` : '';
	return {
		measure: name,
		result: `${slowest.toFixed(0)} ms${spread}`,
		target: `at most ${target} ms`,
		met: slowest <= target,
	};
}

/** Every call starts with empty caches, and the first also pays for compiling the solver. */
export async function benchSolver(): Promise<Row[]> {
	const odds = (name: string, histories: readonly History[]): Row =>
		measure(`Odds, ${name}`, oddsTarget, histories, (shots) => countLayouts({rules, shots}));
	const move = (name: string, count: number, histories: readonly History[]): Row =>
		measure(name, moveTarget, histories, (shots) =>
			aim(new Analyst(), {rules, shots}, 'admiral', count, seededRandom('bench')),
		);
	const seeds = (count: number): number[] => [...new Array(count).keys()];

	const rows = [
		odds('empty 10×10 board', [[]]),
		odds(
			'after one miss',
			seeds(25).map((cell) => [{location: {row: Math.floor(cell / 5), column: cell % 5}, result: 'miss'}]),
		),
		...[1, 2, 3, 4].map((hits) =>
			odds(
				`${hits} scattered ${hits === 1 ? 'hit' : 'hits'}`,
				seeds(15).map((seed) => scatteredHits(hits, seed)),
			),
		),
	];
	const real = positionsOf(seeds(8).flatMap((seed) => [game('admiral', seed), game('cadet', seed)]));
	return [
		...rows,
		odds('across real games', real),
		move('Admiral move', 1, real),
		move('Admiral salvo of five', 5, real.slice(0, 100)),
		measure('Review of a 50-shot game, with par', reviewTarget, gamesOfFifty(5), (played) =>
			finish(reviewGame(new Analyst(), played)),
		),
	];
}
