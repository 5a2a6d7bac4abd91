import {dealing} from '../../engine/fleet/fleet.ts';
import {isHit} from '../../engine/game/shot.ts';
import {seededRandom} from '../../engine/random/random.ts';
import type {Level} from '../../engine/rules/levels.ts';
import {fleetCells} from '../../engine/rules/rules.ts';
import type {Task} from '../../engine/task.ts';
import type {JobsPart} from '../../solver/jobs.ts';
import {playOut} from '../../solver/players/self-play.ts';
import type {PositionAnalyzer} from '../../solver/position-analyzer.ts';
import type {RewardName} from './rewards.ts';
import {seaAt} from './seas.ts';
import {
	afterChoice,
	afterSea,
	begin,
	fleetSeedAt,
	isInPort,
	offersAt,
	type Progress,
	rulesAhead,
} from './voyage.ts';

type Question = {readonly level: Level; readonly rank: number; readonly seed: string};

/** For each sea after the first: the rewards by the missiles that they save the admiral there, most first. */
const preferences: readonly (readonly RewardName[])[] = [
	['torpedoes', 'sabotage', 'wager', 'strikes', 'missiles', 'sonars', 'tide'],
	['strikes', 'torpedoes', 'wager', 'missiles', 'sabotage', 'tide', 'sonars'],
	['tide', 'wager', 'missiles', 'sonars', 'strikes', 'sabotage', 'torpedoes'],
	['wager', 'sabotage', 'torpedoes', 'sonars', 'strikes', 'missiles', 'tide'],
	['strikes', 'sonars', 'sabotage', 'missiles', 'wager', 'tide', 'torpedoes'],
	['sabotage', 'torpedoes', 'strikes', 'sonars', 'tide', 'missiles'],
];

/** Every level takes the reward that saves the admiral the most in the next sea. */
function bestOffer(index: number, offers: readonly RewardName[]): RewardName {
	return preferences[index - 1]?.find((name) => offers.includes(name)) ?? 'missiles';
}

function* sailVoyage(analyzer: PositionAnalyzer, {level, rank, seed}: Question): Task<Progress> {
	let voyage = begin(rank);
	while (!voyage.ending) {
		const index = voyage.legs.length;
		if (isInPort(voyage)) {
			voyage = afterChoice(voyage, bestOffer(index, offersAt(seed, index)));
		}

		const rules = rulesAhead(voyage);
		const fleet = yield* dealing(rules, seededRandom(fleetSeedAt(seed, index)));
		if (!fleet) {
			throw new Error(`The fleet of ${seaAt(index).name} cannot be dealt`);
		}

		const shots = yield* playOut(analyzer, rules, fleet, level, seededRandom(`${seed} ties ${index}`));
		voyage = afterSea(voyage, shots, shots.filter(isHit).length === fleetCells(rules) ? undefined : 'lost');
	}

	return voyage;
}

declare module '../../solver/types.ts' {
	interface Jobs {
		/** A computer player's whole voyage. */
		voyage: {question: Question; answer: Progress};
	}
}

export default {voyage: sailVoyage} satisfies JobsPart;
