// Measures how often `simulate` calls a bot suspect: node scripts/run.js bench/fair-play.ts MODE GAMES
// The admiral plays the games once, honestly and then with some help, and runs are drawn from them at random.

import {cellsOf, deploy, operational} from '../../source/engine/fleet/fleet.ts';
import {fire, initialize} from '../../source/engine/game/waters.ts';
import {type Location, sameLocation} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isModeName, modes} from '../../source/engine/rules/modes.ts';
import {beatsAdmiral, checkedGames, isTooLucky, weighGame} from '../../source/features/bots/fair-play.ts';
import {startJob} from '../../source/solver/jobs.ts';
import {modeStandards} from '../../source/solver/players/admiral-averages.ts';
import {aim} from '../../source/solver/players/aim.ts';
import {summarize} from '../../source/solver/players/simulate.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import type {Jobs, Solver} from '../../source/solver/types.ts';

type Game = {readonly shots: number; readonly weights: number[]};

const [mode = 'classic-6', games = '10000'] = process.argv.slice(2);
if (!isModeName(mode)) {
	throw new Error(`${mode} is not a mode`);
}

const rules = modes[mode];
const admiralMean = modeStandards[mode];
const random = seededRandom('fair play');
const analyzer = new PositionAnalyzer();
const solver: Solver = {
	async ask<Kind extends keyof Jobs>(
		kind: Kind,
		question: Jobs[Kind]['question'],
	): Promise<Jobs[Kind]['answer']> {
		const job = startJob(analyzer, kind, question);
		for (;;) {
			const step = job.next();
			if (step.done) {
				return step.value;
			}
		}
	},
};

/** The admiral's game, in which this percentage of the shots is aimed with a look at the fleet. */
async function play(peekPercent: number): Promise<Game> {
	let waters = initialize(rules, deploy(rules, random));
	while (operational(waters.fleet)) {
		const {fleet, shots} = waters;
		const [target] =
			random(100) < peekPercent
				? fleet.flatMap(cellsOf).filter((cell) => !shots.some(({location}) => sameLocation(location, cell)))
				: aim(analyzer, {rules, shots}, 'admiral', 1, random);
		waters = fire(waters, target as Location).waters;
	}

	return {shots: waters.shots.length, weights: await weighGame(solver, rules, waters.shots)};
}

async function isFlagged(run: readonly Game[]): Promise<boolean> {
	const histogram = new Map<number, number>();
	for (const {shots} of run) {
		histogram.set(shots, (histogram.get(shots) ?? 0) + 1);
	}

	return beatsAdmiral(summarize('', histogram), admiralMean) && isTooLucky(run.map(({weights}) => weights));
}

for (const peekPercent of [0, 5, 10, 100]) {
	const played: Game[] = [];
	while (played.length < Number(games) / (peekPercent === 0 ? 1 : 10)) {
		played.push(await play(peekPercent));
	}

	const runs = peekPercent === 0 ? 100_000 : 1000;
	const mean = played.reduce((sum, {shots}) => sum + shots, 0) / played.length;
	for (const length of [1, 10, 100, checkedGames]) {
		let flagged = 0;
		for (let run = 0; run < runs; run++) {
			flagged += Number(await isFlagged(Array.from({length}, () => played[random(played.length)] as Game)));
		}

		console.log(
			`${mode}, peeking ${peekPercent}%, mean ${mean.toFixed(2)}, ${length} games a run: ${flagged} of ${runs} flagged`,
		);
	}
}
