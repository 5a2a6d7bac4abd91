import {deploy, pick} from '../../source/engine/fleet/fleet.ts';
import {missilesBy} from '../../source/engine/game/game.ts';
import {type Player, playTask, soloLineup} from '../../source/engine/game/play.ts';
import type {Evidence} from '../../source/engine/game/shot.ts';
import {initialize} from '../../source/engine/game/waters.ts';
import {fireWeapon} from '../../source/engine/game/weapon-use.ts';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {levels} from '../../source/engine/rules/levels.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {LayoutCounter} from '../../source/solver/counting/layout-counter.ts';
import {modeStandards} from '../../source/solver/players/admiral-averages.ts';
import {attack} from '../../source/solver/players/attack.ts';
import {levelPlayer} from '../../source/solver/players/self-play.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import type {Row} from './row.ts';
import {printMean, sampleOf, times} from './samples.ts';

const rules = modes.arsenal;
const games = 500;
const timedPositions = 100;
const analyzer = new PositionAnalyzer();

/** The missiles needed in each game. Every player meets the same fleets. */
function series(playerWith: (random: Random) => Player): number[] {
	return times(games, (game) => {
		const fleet = deploy(rules, seededRandom(`weapons fleet ${game}`));
		const player = playerWith(seededRandom(`weapons ties ${game}`));
		return missilesBy(finish(playTask(soloLineup(rules, player, fleet))).game, 0);
	});
}

/** The admiral's shots, after each weapon has been used at once and anywhere, as the cadet uses them. */
function hastyAdmiral(random: Random): Player {
	return {
		aim: (evidence, turn) =>
			attack(analyzer, evidence, turn.weapons.length > 0 ? 'cadet' : 'admiral', turn, random),
	};
}

function gainRow(measure: string, gains: readonly number[], least: number): Row {
	const gain = sampleOf(gains);
	return {measure, result: printMean(gain), target: `at least ${least}`, met: gain.mean >= least};
}

function strengthRows(): Row[] {
	const byLevel = levels.map((level) => series((random) => levelPlayer(analyzer, level, random)));
	const admiral = byLevel[levels.indexOf('admiral')] ?? [];
	const hasty = series(hastyAdmiral);
	return [
		...levels.map((level, index) => ({
			measure: `Missiles, ${level}, ${games} games of arsenal`,
			result: printMean(sampleOf(byLevel[index] ?? [])),
		})),
		gainRow(
			'  The admiral saves, against classic-10',
			admiral.map((own) => modeStandards['classic-10'] - own),
			8,
		),
		gainRow(
			'  The admiral saves, against using each weapon at once',
			admiral.map((own, game) => (hasty[game] as number) - own),
			2,
		),
	];
}

/** Sonars aimed anywhere on an otherwise empty board, which are the slowest positions to count. */
function afterSonars(sonars: number, seed: number): Evidence {
	const random = seededRandom(`sonars ${seed}`);
	return times(sonars, () => pick(rules, random)).reduce(
		(waters, cell) => fireWeapon(waters, {weapon: 'sonar', cell}),
		initialize(rules, deploy(rules, random)),
	);
}

function timeRows(): Row[] {
	const counter = new LayoutCounter();
	const timeToCount = (evidence: Evidence, tries: number): number =>
		Math.min(
			...times(tries, () => {
				const started = performance.now();
				counter.layoutCounts(readPosition(evidence));
				return performance.now() - started;
			}),
		);
	const empty = timeToCount({rules: modes['classic-10'], shots: []}, 50);
	return [1, 2, 3].map((sonars) => {
		const ratios = times(timedPositions, (seed) => timeToCount(afterSonars(sonars, seed), 5) / empty);
		const slowest = Math.max(...ratios);
		const median = ratios.toSorted((a, b) => a - b)[timedPositions / 2] ?? 0;
		return {
			measure: `Odds after ${sonars} of 3 sonars, in empty boards of ${empty.toFixed(1)} ms`,
			result: `${slowest.toFixed(1)} (slowest of ${timedPositions}; median ${median.toFixed(1)}; ${ratios.filter((ratio) => ratio > 2).length} over 2)`,
			target: 'at most 2',
			met: slowest <= 2,
		};
	});
}

export async function benchWeapons(): Promise<Row[]> {
	return [...timeRows(), ...strengthRows()];
}
