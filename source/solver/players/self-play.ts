import {dealing, type Fleet} from '../../engine/fleet/fleet.ts';
import {shotsBy} from '../../engine/game/game.ts';
import {type Player, playTask, soloLineup} from '../../engine/game/play.ts';
import type {Shot} from '../../engine/game/shot.ts';
import {missileCount} from '../../engine/game/shot.ts';
import {type Random, seededRandom} from '../../engine/random/random.ts';
import type {Level} from '../../engine/rules/levels.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Jobs} from '../types.ts';
import {attack} from './attack.ts';
import {fleetSeed} from './simulate.ts';

export function levelPlayer(analyzer: PositionAnalyzer, level: Level, random: Random): Player {
	return {aim: (evidence, turn) => attack(analyzer, evidence, level, turn, random)};
}

/** A computer player's whole game against a fleet, which is taken as unharmed. */
export function* playOut(
	analyzer: PositionAnalyzer,
	rules: Rules,
	fleet: Fleet,
	level: Level,
	random: Random,
): Task<readonly Shot[]> {
	const {game, forfeit} = yield* playTask(soloLineup(rules, levelPlayer(analyzer, level, random), fleet));
	if (forfeit) {
		throw new Error(`The ${level} could not finish a game: ${forfeit.cause.refused}`);
	}

	return shotsBy(game, 0);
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
		lengths.push(missileCount(shots));
	}

	return lengths;
}
