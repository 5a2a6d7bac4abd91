import {cellsOf, deploy, type Fleet, meet, operational} from '../../engine/fleet/fleet.ts';
import {placementCells} from '../../engine/fleet/placement.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {fire, initialize, type Waters} from '../../engine/game/waters.ts';
import {includesLocation} from '../../engine/location.ts';
import {type Random, seededRandom} from '../../engine/random/random.ts';
import {modes} from '../../engine/rules/modes.ts';
import type {Task} from '../../engine/task.ts';
import {hitsAfloat} from '../../solver/coach/damage.ts';
import {goodQuality} from '../../solver/coach/grades.ts';
import type {LayoutCounts} from '../../solver/counting/layout-counts.ts';
import {highest} from '../../solver/counting/odds.ts';
import type {JobsPart} from '../../solver/jobs.ts';
import {aim} from '../../solver/players/aim.ts';
import {cellsMarked, type Position, readPosition, struck, unfired} from '../../solver/position/position.ts';
import type {PositionAnalyzer} from '../../solver/position-analyzer.ts';
import type {Jobs} from '../../solver/types.ts';
import type {Topic} from './protocol.ts';

const rules = modes['classic-10'];
/** How many positions are ranked for the difficulty to choose from. */
const candidates = 9;
/** Few games have a suitable position, so one that does may give several. */
const mostFromOneGame = 3;
/** Until this many shots have broken up the water, no cell stands out in a search. */
const leastSearchShots = 30;
/** Cells this close to the likeliest are as right as it is: nobody could tell them apart by eye. */
const rightQuality = 0.95;
const mostRightAnswers = 2;
/** With fewer cells that may hold a ship, a guess would do. */
const leastChoices = 6;

type Drill = {readonly evidence: Evidence; readonly hardness: number};

function hasNeighbours(fleet: Fleet): boolean {
	return fleet.some((ship, index) => fleet.slice(0, index).some((other) => meet(ship, other, 1)));
}

/**
 * A quick test that looks at the hidden fleet, so that most positions are rejected without counting
 * layouts.
 */
function maySuit(topic: Topic, {fleet, shots}: Waters): boolean {
	const fired = shots.map(({location}) => location);
	const hit = fleet.filter((ship) => cellsOf(ship).some((cell) => includesLocation(fired, cell)));
	const damaged = hit.filter(({sunk}) => !sunk).length;
	const afloat = fleet.filter(({sunk}) => !sunk).length;
	const suits: Record<Topic, boolean> = {
		searching: damaged === 0 && afloat > 1 && shots.length >= leastSearchShots,
		finishing: damaged === 1,
		touching: damaged > 0 && hasNeighbours(hit),
		'last-ship': damaged === 0 && afloat === 1,
	};
	// With the whole fleet afloat a count of layouts is slow, and few cells stand out.
	return afloat < fleet.length && suits[topic];
}

/** Whether a hit on a ship afloat lies beside one that cannot be on the same ship. */
function showsTouching({marks}: Position, {ships}: LayoutCounts, hits: readonly number[]): boolean {
	const shipCells = ships.flatMap(({length, placements}) =>
		placements.map((placement) => placementCells(rules, placement, length)),
	);
	const {columns} = rules;
	return hits.some((hit) => {
		const sides = [hit - 1, hit + 1].filter(
			(side) => Math.floor(side / columns) === Math.floor(hit / columns),
		);
		return [...sides, hit - columns, hit + columns].some(
			(side) =>
				marks[side] === struck && !shipCells.some((cells) => cells.includes(hit) && cells.includes(side)),
		);
	});
}

/** The topic that the shooter can see, going by the answers alone. */
function topicOf(position: Position, layoutCounts: LayoutCounts): Topic {
	const hits = hitsAfloat(position, layoutCounts);
	if (hits.length > 0) {
		return showsTouching(position, layoutCounts, hits) ? 'touching' : 'finishing';
	}

	return position.wrecks.filter((wreck) => !wreck).length === 1 ? 'last-ship' : 'searching';
}

/**
 * How hard a position is: the quality of its most tempting wrong answer. Returns nothing if no answer is
 * clearly right.
 */
function hardnessOf(analyzer: PositionAnalyzer, position: Position): number | undefined {
	const {chances} = analyzer.odds(position);
	const choices = cellsMarked(position, unfired).filter((cell) => chances[cell] !== 0);
	const top = chances[highest(choices, chances)[0] ?? -1] ?? 0;
	const qualityAt = (cell: number): number => (chances[cell] as number) / top;
	const right = choices.filter((cell) => qualityAt(cell) >= rightQuality);
	const runnerUp = Math.max(0, ...choices.filter((cell) => !right.includes(cell)).map(qualityAt));
	const isSuitable =
		top < 1 &&
		choices.length >= leastChoices &&
		right.length <= mostRightAnswers &&
		runnerUp < goodQuality &&
		analyzer.admiralTargets(position).every((cell) => right.includes(cell));
	return isSuitable ? runnerUp : undefined;
}

/** The positions of a game by `cadet`, whose scattered shots leave uneven water, in a random order. */
function shuffledPositions(analyzer: PositionAnalyzer, random: Random): Waters[] {
	const positions: Waters[] = [];
	let waters = initialize(rules, deploy(rules, random));
	while (operational(waters.fleet)) {
		positions.splice(random(positions.length + 1), 0, waters);
		for (const location of aim(analyzer, waters, 'cadet', 1, random)) {
			waters = fire(waters, location).waters;
		}
	}

	return positions;
}

/**
 * Makes a training position. It collects suitable ones from several games, and picks among them by
 * difficulty.
 */
function* makeDrill(
	analyzer: PositionAnalyzer,
	{seed, difficulty, topic}: Jobs['drill']['question'],
): Task<Evidence> {
	const random = seededRandom(`${seed} ${topic}`);
	const drills: Drill[] = [];
	while (drills.length < candidates) {
		const enough = Math.min(candidates, drills.length + mostFromOneGame);
		for (const waters of shuffledPositions(analyzer, random).filter((some) => maySuit(topic, some))) {
			yield drills.length / candidates;
			const evidence = {rules, shots: waters.shots};
			const position = readPosition(evidence);
			const hardness = hardnessOf(analyzer, position);
			if (hardness !== undefined && topicOf(position, analyzer.layoutCounts(position)) === topic) {
				drills.push({evidence, hardness});
			}

			if (drills.length === enough) {
				break;
			}
		}
	}

	drills.sort((a, b) => a.hardness - b.hardness);
	const rank = Math.round(Math.min(1, Math.max(0, difficulty)) * (candidates - 1));
	return (drills[rank] as Drill).evidence;
}

declare module '../../solver/types.ts' {
	interface Jobs {
		/** A `classic-10` position with a clearly best answer. The difficulty is from 0 to 1. */
		drill: {question: {seed: string; difficulty: number; topic: Topic}; answer: Evidence};
	}
}

export default {drill: makeDrill} satisfies JobsPart;
