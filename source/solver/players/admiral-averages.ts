import {symmetryCount, turnFleet} from '../../engine/game/symmetry.ts';
import {seededRandom} from '../../engine/random/random.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {isModeName, type ModeName} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {adjust} from '../coach/luck.ts';
import {hastyCounts, isQuickToCount} from '../counting/layout-counter.ts';
import {deal} from '../dealing/deal.ts';
import {PositionAnalyzer} from '../position-analyzer.ts';
import {stretch, type Task} from '../threads/task.ts';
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
};

/** Games on a board of up to 100 cells. A larger one gets fewer, since its games are longer and its moves dearer. */
const usualGames = 24;
const leastGames = 4;

function gamesFor({rows, columns}: Rules): number {
	return Math.max(leastGames, Math.round(usualGames * Math.min(1, (100 / (rows * columns)) ** 2)));
}

/** Where true odds would take seconds a game, the admiral plays on hasty ones. */
function sparringPartner(analyzer: PositionAnalyzer, rules: Rules): PositionAnalyzer {
	return isQuickToCount(rules) ? analyzer : new PositionAnalyzer({layoutCounts: hastyCounts});
}

function* meanOf(games: number, play: (game: number) => Task<number>): Task<number> {
	let total = 0;
	for (let game = 0; game < games; game++) {
		total += yield* stretch(play(game), game / games, (game + 1) / games);
	}

	return total / games;
}

function* estimateStandard(analyzer: PositionAnalyzer, rules: Rules): Task<number> {
	const partner = sparringPartner(analyzer, rules);
	return yield* meanOf(gamesFor(rules), function* (game: number): Task<number> {
		const fleet = yield* stretch(deal(rules, `standard fleet ${game}`), 0, 0);
		if (isRefusal(fleet)) {
			throw new Error(fleet.refused);
		}

		const random = seededRandom(`standard ties ${game}`);
		const shots = yield* stretch(playOut(partner, rules, fleet, 'admiral', random), 0, 0.5);
		// Luck averages zero only by true odds.
		return partner === analyzer
			? (yield* stretch(adjust(analyzer, {rules, shots}), 0.5, 1)).adjustedShots
			: shots.length;
	});
}

/** The admiral's mean shots on a fleet drawn uniformly. */
export function* findStandard(analyzer: PositionAnalyzer, rules: Rules): Task<number> {
	if (isModeName(rules.key)) {
		return modeStandards[rules.key];
	}

	const known = analyzer.standards.get(rules.key, () => ({}));
	known.shots ??= yield* estimateStandard(analyzer, rules);
	return known.shots;
}

/** The fleet is turned every way, so that it gains nothing from the corner in which a search begins. */
export function* survive(
	analyzer: PositionAnalyzer,
	{rules, fleet}: Jobs['survival']['question'],
): Task<Jobs['survival']['answer']> {
	const share = isModeName(rules.key) ? 0 : 0.5;
	const usual = yield* stretch(findStandard(analyzer, rules), 0, share);
	const partner = sparringPartner(analyzer, rules);
	const games = meanOf(gamesFor(rules), function* (game: number): Task<number> {
		const turned = turnFleet(rules, fleet, game % symmetryCount(rules));
		return (yield* playOut(partner, rules, turned, 'admiral', seededRandom(`survival ${game}`))).length;
	});
	return {shots: yield* stretch(games, share, 1), usual};
}
