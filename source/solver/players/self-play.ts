import {dealing, type Fleet, operational} from '../../engine/fleet/fleet.ts';
import {isHit, type Shot} from '../../engine/game/shot.ts';
import {fire, initialize} from '../../engine/game/waters.ts';
import {type Random, seededRandom} from '../../engine/random/random.ts';
import type {Level} from '../../engine/rules/levels.ts';
import {fleetCells, type Rules} from '../../engine/rules/rules.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Jobs} from '../types.ts';
import {aim} from './aim.ts';
import {fleetSeed} from './simulate.ts';

/** A computer player's whole game against a fleet, which is taken as unharmed. */
export function* playOut(
	analyzer: PositionAnalyzer,
	rules: Rules,
	fleet: Fleet,
	level: Level,
	random: Random,
): Task<readonly Shot[]> {
	let waters = initialize(
		rules,
		fleet.map((ship) => ({...ship, sunk: false})),
	);
	while (operational(waters.fleet)) {
		const [location] = aim(analyzer, {rules, shots: waters.shots}, level, 1, random);
		if (!location) {
			throw new Error('A ship is afloat, but every cell has been fired at');
		}

		waters = fire(waters, location).waters;
		yield waters.shots.filter(isHit).length / fleetCells(rules);
	}

	return waters.shots;
}

/**
 * Plays part of a series of games. Each game is seeded by its number, so the series can be split among
 * workers in any way, and all levels meet the same fleets.
 */
export function* playSeries(
	analyzer: PositionAnalyzer,
	{rules, level, seed, first, games}: Jobs['simulate']['question'],
): Task<number[]> {
	const lengths: number[] = [];
	for (let played = 0; played < games; played++) {
		const deal = dealing(rules, seededRandom(fleetSeed(seed, first + played)));
		const fleet = yield* runAsPart(deal, played / games, played / games);
		if (!fleet) {
			throw new Error(`The ${rules.key} fleet cannot be dealt`);
		}

		const game = playOut(analyzer, rules, fleet, level, seededRandom(`${seed} ties ${first + played}`));
		const shots = yield* runAsPart(game, played / games, (played + 1) / games);
		lengths.push(shots.length);
	}

	return lengths;
}
