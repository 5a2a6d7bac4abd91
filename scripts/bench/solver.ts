import {deploy} from '../../source/engine/fleet/fleet.ts';
import type {Evidence, Shot} from '../../source/engine/game/shot.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {type Level, levels} from '../../source/engine/rules/levels.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {parseFleet, parseRules} from '../../source/engine/rules/setup.ts';
import {finish} from '../../source/engine/task.ts';
import {reviewGame} from '../../source/solver/coach/review.ts';
import {deal} from '../../source/solver/dealing/deal.ts';
import {aim} from '../../source/solver/players/aim.ts';
import {playOut} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import type {Jobs} from '../../source/solver/types.ts';
import {countLayouts} from '../harness/odds.ts';
import {firstScreens} from './review-screen.ts';
import {reviewsAgainstRelease} from './reviews.ts';
import type {Row} from './row.ts';

type History = readonly Shot[];
type Game = Jobs['review']['question'];

const rules = modes['classic-10'];
const oddsTarget = 180;
const moveTarget = 500;
const reviewTarget = 3000;
/** Odds by other rules may take this many times as long as the cold empty `classic-10` board. */
const otherRulesFactor = 4;
const largestReviewFactor = 5;
const dealTarget = 1000;
const refusalTarget = 2000;

const seeds = (count: number): number[] => [...new Array(count).keys()];

function rulesOf(side: number, lengths: string, apart: boolean, sinking: Rules['sinking']): Rules {
	const fleet = parseFleet(lengths);
	const parsed = isRefusal(fleet)
		? fleet
		: parseRules({...rules, rows: side, columns: side, fleet, apart, sinking});
	if (isRefusal(parsed)) {
		throw new Error(parsed.refused);
	}

	return parsed;
}

function game(level: Level, seed: number, by: Rules = rules): Game {
	const random = seededRandom(`bench ${level} ${seed}`);
	const fleet = deploy(by, random);
	return {rules: by, fleet, shots: finish(playOut(new PositionAnalyzer(), by, fleet, level, random))};
}

/** The position before each shot. */
function positionsOf(games: readonly Game[]): History[] {
	return games.flatMap(({shots}) => shots.map((_, fired) => shots.slice(0, fired)));
}

/** Hits that share no row or column, away from the edges, where the most placements cover them. */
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

function timeOf(work: () => unknown): number {
	const started = performance.now();
	work();
	return performance.now() - started;
}

/** Holds the slowest time to the target. */
function rowOf(name: string, target: number, unsorted: readonly number[]): Row {
	const times = unsorted.toSorted((a, b) => b - a);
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

/** Times each input once. */
function measure<Input>(
	name: string,
	target: number,
	inputs: readonly Input[],
	work: (input: Input) => unknown,
): Row {
	return rowOf(
		name,
		target,
		inputs.map((input) => timeOf(() => work(input))),
	);
}

/** Every `step`th position of a game by each of the levels. */
function positionsBy(by: Rules, players: readonly Level[], step: number): Evidence[] {
	const histories = positionsOf(players.map((level, seed) => game(level, seed, by)));
	return histories.filter((_, index) => index % step === 0).map((shots) => ({rules: by, shots}));
}

function benchOtherRules(cold: number): Row[] {
	const target = Math.round(otherRulesFactor * cold);
	const seaBattle = modes['sea-battle'];
	const crowded = rulesOf(10, '5,4,4,3,3,3,2,2,2,2', true, 'wreck');
	const tenShips = [false, true].flatMap((apart) =>
		(['name', 'silent'] as const).map((sinking) => rulesOf(15, '6,5,5,4,4,3,3,3,2,2', apart, sinking)),
	);
	const largest = rulesOf(15, '8,7,6,5,5,4,4,3,3,3,2,2,2,1,1', false, 'silent');
	const undealable = [
		rulesOf(4, '1,1,1,1,1', true, 'name'),
		rulesOf(10, '5,5,4,4,3,3,3,2,2,2,2', true, 'name'),
		rulesOf(15, new Array(15).fill(8).join(), false, 'name'),
	];
	const empty = measure(
		'Odds, empty sea-battle board',
		target,
		[{rules: seaBattle, shots: []}],
		countLayouts,
	);
	const atSea = positionsBy(seaBattle, ['admiral', 'captain', 'cadet'], 1);
	const large = tenShips.flatMap((by) => positionsBy(by, ['captain'], 4));
	const hardest = [crowded, largest].flatMap((by) => positionsBy(by, ['captain'], 4));
	return [
		empty,
		measure('Odds, across sea-battle games', target, atSea, countLayouts),
		measure('Odds, across games on 15×15 with ten ships', target, large, countLayouts),
		measure(
			'Admiral salvo of five, by other rules',
			moveTarget,
			[...atSea.slice(0, 50), ...large, ...hardest],
			(evidence) => aim(new PositionAnalyzer(), evidence, 'admiral', 5, seededRandom('bench')),
		),
		measure('Dealing 5,4,4,3,3,3,2,2,2,2 apart', dealTarget, seeds(30), (seed) =>
			finish(deal(crowded, `bench ${seed}`)),
		),
		measure('Refusing a fleet that cannot be dealt', refusalTarget, undealable, (by) =>
			finish(deal(by, 'bench')),
		),
	];
}

function cpuTimeOf(work: () => unknown): number {
	const started = process.cpuUsage();
	work();
	const {user, system} = process.cpuUsage(started);
	return (user + system) / 1000;
}

function costliestRules(): Rules[] {
	const lengths = '8,7,6,5,4,3,2,1,8,7,6,5,4,3,2';
	return [
		rulesOf(15, lengths, false, 'silent'),
		rulesOf(15, lengths, false, 'wreck'),
		rulesOf(15, '5,4,4,4,3,3,3,3,2,2,2,2,2,2,2', true, 'silent'),
		rulesOf(10, '5,5,4,4,4,3,3,3,3,2,2,2,2,2,2', false, 'silent'),
	];
}

export async function benchReviews(home: string): Promise<Row[]> {
	const atSea = levels.flatMap((level) => seeds(2).map((seed) => game(level, seed, modes['sea-battle'])));
	const largest = costliestRules().map((by) => game('cadet', 0, by));
	return [
		...(await reviewsAgainstRelease('sea-battle', atSea)),
		...(await reviewsAgainstRelease('the largest and most crowded games', largest)),
		await firstScreens([...atSea, ...largest], home),
	];
}

/** Holds the reviews of the costliest games to a multiple of the slowest review of `sea-battle`. */
function benchLargestReviews(): Row {
	const timeReview = (played: Game): number =>
		cpuTimeOf(() => finish(reviewGame(new PositionAnalyzer(), played)));
	const seaBattle = seeds(3).map((seed) => timeReview(game('captain', seed, modes['sea-battle'])));
	return rowOf(
		'Review of the largest and most crowded games, in CPU time',
		Math.round(largestReviewFactor * Math.max(...seaBattle)),
		costliestRules().map((by) => timeReview(game('cadet', 0, by))),
	);
}

/** Every call starts with empty caches, and the first also pays for compiling the solver. */
export async function benchSolver(): Promise<Row[]> {
	const odds = (name: string, histories: readonly History[]): Row =>
		measure(`Odds, ${name}`, oddsTarget, histories, (shots) => countLayouts({rules, shots}));
	const move = (name: string, count: number, histories: readonly History[]): Row =>
		measure(name, moveTarget, histories, (shots) =>
			aim(new PositionAnalyzer(), {rules, shots}, 'admiral', count, seededRandom('bench')),
		);

	const cold = timeOf(() => countLayouts({rules, shots: []}));
	const rows = [
		rowOf('Odds, empty 10×10 board', oddsTarget, [cold]),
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
		measure('Review of a 50-shot game', reviewTarget, gamesOfFifty(5), (played) =>
			finish(reviewGame(new PositionAnalyzer(), played)),
		),
		...benchOtherRules(cold),
		benchLargestReviews(),
	];
}
