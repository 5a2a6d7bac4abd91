import {
	cellsOf,
	deploy,
	type Fleet,
	layoutProblem,
	operational,
	pick,
	placementProblem,
	type Ship,
} from '../../source/engine/fleet/fleet.ts';
import {missileCount} from '../../source/engine/game/shot.ts';
import {fire, initialize} from '../../source/engine/game/waters.ts';
import {fireWeapon} from '../../source/engine/game/weapon-use.ts';
import {allLocations, includesLocation, type Location} from '../../source/engine/location.ts';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {type Level, levels} from '../../source/engine/rules/levels.ts';
import {type ModeName, modeNames, modes} from '../../source/engine/rules/modes.ts';
import type {Rules, ShipKind} from '../../source/engine/rules/rules.ts';
import {finish} from '../../source/engine/task.ts';
import {topics} from '../../source/features/training/protocol.ts';
import {startJob} from '../../source/solver/jobs.ts';
import {modeStandards} from '../../source/solver/players/admiral-averages.ts';
import {playOut} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import type {Jobs} from '../../source/solver/types.ts';
import {featureJobs} from '../harness/features.ts';
import type {Row} from './row.ts';
import {printMean, sampleOf, times} from './samples.ts';

type Game = Jobs['review']['question'];

const classic = modes['classic-10'];
const seaBattle = modes['sea-battle'];
const moveTarget = 500;
const pastDuels = 5;
const analyzer = new PositionAnalyzer();

function ask<Kind extends keyof Jobs>(
	kind: Kind,
	question: Jobs[Kind]['question'],
	by: PositionAnalyzer = analyzer,
): Jobs[Kind]['answer'] {
	return finish(startJob(by, kind, question, featureJobs));
}

function timeOf(work: () => unknown): number {
	const started = performance.now();
	work();
	return performance.now() - started;
}

function slowestRow(measure: string, milliseconds: readonly number[], target?: number): Row {
	const slowest = Math.max(...milliseconds);
	const result = `${slowest.toFixed(0)} ms (slowest of ${milliseconds.length}; mean ${sampleOf(milliseconds).mean.toFixed(0)} ms)`;
	return {measure, result, ...(target && {target: `at most ${target} ms`, met: slowest <= target})};
}

function play(rules: Rules, level: Level, seed: string, chosen?: Fleet): Game {
	const fleet = chosen ?? deploy(rules, seededRandom(`coach fleet ${seed}`));
	return {
		rules,
		fleet,
		shots: finish(playOut(analyzer, rules, fleet, level, seededRandom(`coach ties ${seed}`))),
	};
}

function adjustedRows(mode: ModeName, level: Level, count: number): Row[] {
	const games = times(count, (game) => play(modes[mode], level, `${game}`));
	const shots = sampleOf(games.map((game) => missileCount(game.shots)));
	const adjusted = sampleOf(games.map((game) => ask('adjust', game).adjustedShots));
	const spread: Row = {
		measure: `Adjusted shots, ${level}, ${count} games of ${mode}`,
		result: `${printMean(adjusted)}, spread ${adjusted.spread.toFixed(2)} (shots ${printMean(shots)}, spread ${shots.spread.toFixed(2)})`,
	};
	if (level !== 'admiral') {
		return [spread];
	}

	const standard: Row = {
		measure: `  The standard of ${mode}`,
		result: modeStandards[mode].toFixed(2),
		target: 'within three standard errors',
		met: Math.abs(adjusted.mean - modeStandards[mode]) <= Math.max(0.005, 3 * adjusted.error),
	};
	return [
		mode === 'classic-10' ? {...spread, target: 'spread at most 2.0', met: adjusted.spread <= 2} : spread,
		standard,
	];
}

function gamesFor(mode: ModeName, level: Level): number {
	if (mode === 'sea-battle') {
		return 10;
	}

	return level === 'admiral' ? 150 : 40;
}

function benchAdjusted(): Row[] {
	return modeNames.flatMap((mode) => {
		const measured: readonly Level[] = ['classic-10', 'sea-battle', 'arsenal'].includes(mode)
			? levels
			: ['admiral'];
		return measured.flatMap((level) => adjustedRows(mode, level, gamesFor(mode, level)));
	});
}

/** Every job starts with empty caches. */
function benchCoachTimes(): Row[] {
	const cold = <Kind extends keyof Jobs>(
		kind: Kind,
		questions: readonly Jobs[Kind]['question'][],
	): number[] => questions.map((question) => timeOf(() => ask(kind, question, new PositionAnalyzer())));
	const fifties = times(100, (game) => play(classic, 'captain', `${game}`)).filter(
		({shots}) => shots.length === 50,
	);
	const atSea = levels.map((level) => play(seaBattle, level, level));
	const drills = topics.flatMap((topic) =>
		times(10, (seed) => ({topic, seed: `${seed}`, difficulty: seed / 9})),
	);
	return [
		slowestRow('Review, 50 shots of classic-10', cold('review', fifties), 900),
		slowestRow('Review, sea-battle', cold('review', atSea), 6000),
		slowestRow('Making a drill', cold('drill', drills)),
		slowestRow('Judging a fleet, classic-10', cold('survival', fifties.slice(0, 2))),
		slowestRow('Judging a fleet, sea-battle', cold('survival', atSea.slice(0, 2))),
	];
}

function isOnRim({row, column}: Location): boolean {
	return row % (classic.rows - 1) === 0 || column % (classic.columns - 1) === 0;
}

/** Uniform among the fleets in which every ship's cells pass the test. */
function deployWhere(random: Random, passes: (cells: readonly Location[]) => boolean): Fleet {
	const lay = (kind: ShipKind): Ship => {
		const ship: Ship = {
			...kind,
			bow: pick(classic, random),
			direction: random(2) ? 'down' : 'across',
			sunk: false,
		};
		return !placementProblem(classic, ship, []) && passes(cellsOf(ship)) ? ship : lay(kind);
	};

	const fleet = classic.fleet.map(lay);
	return layoutProblem(classic, fleet) ? deployWhere(random, passes) : fleet;
}

/** Nemesis fires at the last of the fleets, knowing the others. Each move's time is added to `moves`. */
function playNemesis(placed: readonly Fleet[], seed: string, moves: number[]): Game {
	const fleets = placed.slice(0, -1);
	let waters = initialize(classic, placed.at(-1) as Fleet);
	while (operational(waters.fleet)) {
		const {shots} = waters;
		const started = performance.now();
		const attack = ask('attack', {
			weapons: [],
			rules: classic,
			shots,
			fleets,
			level: 'admiral',
			count: 1,
			seed: seed + shots.length,
		});
		moves.push(performance.now() - started);
		waters =
			attack.type === 'fire'
				? fire(waters, attack.cells[0] as Location).waters
				: fireWeapon(waters, attack.use);
	}

	return waters;
}

function benchLearning(): Row[] {
	const moves: number[] = [];
	const row = (placing: string, most: number, count: number, place: (random: Random) => Fleet[]): Row => {
		const games = times(count, (trial) =>
			playNemesis(place(seededRandom(`${placing} ${trial}`)), `${trial} `, moves),
		);
		// Adjusted shots hold only for fleets drawn uniformly.
		const isAdjusted = placing === 'uniform fleets';
		const sample = sampleOf(
			games.map((game) => (isAdjusted ? ask('adjust', game).adjustedShots : game.shots.length)),
		);
		return {
			measure: `Nemesis after five duels, ${placing}, ${count} trials`,
			result: `${printMean(sample)} ${isAdjusted ? 'adjusted ' : ''}shots`,
			target: `at most ${most.toFixed(2)}`,
			met: sample.mean <= most,
		};
	};

	const each =
		(place: (random: Random) => Fleet) =>
		(random: Random): Fleet[] =>
			times(pastDuels + 1, () => place(random));
	const onRim = each((random) => deployWhere(random, (cells) => cells.some(isOnRim)));
	const alongRim = each((random) => deployWhere(random, (cells) => cells.every(isOnRim)));
	const uniform = each((random) => deploy(classic, random));
	return [
		row('the same fleet', 20, 20, (random) => new Array(pastDuels + 1).fill(deploy(classic, random))),
		row('every ship touching the rim', 36, 60, onRim),
		row('every ship along the rim', 36, 20, alongRim),
		row('uniform fleets', modeStandards['classic-10'] + 0.7, 80, uniform),
		slowestRow('Nemesis move', moves, moveTarget),
	];
}

function hidingRows(past: string, searchesFor: (trial: number) => Location[][]): Row[] {
	const hidden = times(
		1000,
		(trial) => ask('hide', {rules: classic, seed: `${past} ${trial}`, searches: searchesFor(trial)}) as Fleet,
	);
	const shots = sampleOf(
		hidden.slice(0, 200).map((fleet, trial) => play(classic, 'admiral', `${trial}`, fleet).shots.length),
	);
	const taken = hidden.map((fleet) => fleet.flatMap(cellsOf));
	const holding = (cell: Location): number => taken.filter((cells) => includesLocation(cells, cell)).length;
	const fullest = (100 * Math.max(...allLocations(classic).map(holding))) / hidden.length;
	return [
		{
			measure: `Admiral on 200 nemesis fleets, ${past}`,
			result: `${printMean(shots)} shots`,
			target: 'at least 46.5',
			met: shots.mean >= 46.5,
		},
		{
			measure: '  The fullest cell of 1,000',
			result: `${fullest.toFixed(1)}%`,
			target: 'at most 40%',
			met: fullest <= 40,
		},
	];
}

function benchHiding(): Row[] {
	const after = (level: Level, histories: number): ((trial: number) => Location[][]) => {
		const searches = times(histories * pastDuels, (game) =>
			play(classic, level, `past ${game}`).shots.map(({location}) => location),
		);
		return (trial) => searches.slice((trial % histories) * pastDuels).slice(0, pastDuels);
	};

	return [
		...hidingRows('with no past', () => []),
		...hidingRows("after the admiral's searches", after('admiral', 10)),
		...hidingRows("after the captain's searches", after('captain', 10)),
		...hidingRows('always after the same five searches', after('admiral', 1)),
	];
}

export async function benchCoach(): Promise<Row[]> {
	return [...benchCoachTimes(), ...benchAdjusted(), ...benchLearning(), ...benchHiding()];
}
