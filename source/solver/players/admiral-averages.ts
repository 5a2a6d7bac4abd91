import {missileCount} from '../../engine/game/shot.ts';
import {symmetryCount, turnFleet} from '../../engine/game/symmetry.ts';
import {seededRandom} from '../../engine/random/random.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {isModeName, type ModeName} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import {adjust} from '../coach/luck.ts';
import {isQuickToCount, oneBatchCounter} from '../counting/layout-counter.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {WorkMeter} from '../counting/work-meter.ts';
import {deal} from '../dealing/deal.ts';
import {PositionAnalyzer} from '../position-analyzer.ts';
import type {Jobs} from '../types.ts';
import {playOut} from './self-play.ts';

/** The admiral's mean shots in each mode. The benchmark checks them. */
export const modeStandards: Readonly<Record<ModeName, number>> = {
	valencia: 43.87,
	'classic-6': 17.62,
	'classic-8': 32.59,
	'classic-10': 43.87,
	fog: 21.67,
	'sea-battle': 55.3,
	arsenal: 28,
};

/** Games on a board of up to 100 cells. A larger board gets fewer, since its games are longer and its moves slower. */
const usualGames = 24;
const leastGames = 4;
/** The total on a `WorkMeter` past which no further game is begun. The modes have no such limit. */
const seriesBudget = 8_000_000;

function gamesFor({rows, columns}: Rules): number {
	return Math.max(leastGames, Math.round(usualGames * Math.min(1, (100 / (rows * columns)) ** 2)));
}

/** The mean over a series of games. Where the best odds would take seconds a game, they are played on one batch of samples. */
function* meanOfSeries(
	shared: PositionAnalyzer,
	rules: Rules,
	play: (analyzer: PositionAnalyzer, game: number) => Task<number>,
): Task<number> {
	const meter = new WorkMeter();
	const analyzer = isQuickToCount(rules)
		? shared
		: new PositionAnalyzer({
				layoutCounts: (position): LayoutCounts => oneBatchCounter.layoutCounts(position, meter),
			});
	const games = gamesFor(rules);
	const budget = isModeName(rules.key) ? Infinity : seriesBudget;
	let total = 0;
	let played = 0;
	for (; played < games && meter.total < budget; played++) {
		total += yield* runAsPart(play(analyzer, played), played / games, (played + 1) / games);
	}

	return total / played;
}

function estimateStandard(shared: PositionAnalyzer, rules: Rules): Task<number> {
	return meanOfSeries(shared, rules, function* (analyzer: PositionAnalyzer, game: number): Task<number> {
		const fleet = yield* runAsPart(deal(rules, `standard fleet ${game}`), 0, 0);
		if (isRefusal(fleet)) {
			throw new Error(fleet.refused);
		}

		const random = seededRandom(`standard ties ${game}`);
		const shots = yield* runAsPart(playOut(analyzer, rules, fleet, 'admiral', random), 0, 0.5);
		// Adjusted shots vary less than plain ones, but have the same mean only where the odds are exact.
		return isQuickToCount(rules)
			? (yield* runAsPart(adjust(analyzer, {rules, shots}), 0.5, 1)).adjustedShots
			: missileCount(shots);
	});
}

/** The admiral's mean shots on a fleet drawn uniformly. */
export function* findStandard(analyzer: PositionAnalyzer, rules: Rules): Task<number> {
	if (isModeName(rules.key)) {
		return modeStandards[rules.key];
	}

	const shots = analyzer.standards.get(rules.key) ?? (yield* estimateStandard(analyzer, rules));
	analyzer.standards.set(rules.key, shots);
	return shots;
}

/**
 * How long a fleet lasts against the admiral. Without islands it is turned and mirrored every way, so that it gains nothing
 * from where a search begins.
 */
export function* survive(
	analyzer: PositionAnalyzer,
	{rules, fleet}: Jobs['survival']['question'],
): Task<Jobs['survival']['answer']> {
	const share = isModeName(rules.key) ? 0 : 0.5;
	const usual = yield* runAsPart(findStandard(analyzer, rules), 0, share);
	const games = meanOfSeries(
		analyzer,
		rules,
		function* (player: PositionAnalyzer, game: number): Task<number> {
			const turned = rules.islands ? fleet : turnFleet(rules, fleet, game % symmetryCount(rules));
			return missileCount(yield* playOut(player, rules, turned, 'admiral', seededRandom(`survival ${game}`)));
		},
	);
	return {shots: yield* runAsPart(games, share, 1), usual};
}
