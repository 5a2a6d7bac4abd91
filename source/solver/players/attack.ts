import type {Turn} from '../../engine/game/play.ts';
import type {Attack} from '../../engine/game/record.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import type {Random} from '../../engine/random/random.ts';
import type {Level} from '../../engine/rules/levels.ts';
import {readPosition} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import {aim} from './aim.ts';
import {admiralOptions, cadetOptions, captainOptions, greedyOptions} from './weapon-choice.ts';
import type {Option} from './weapon-worth.ts';

export function weaponAttack(tied: readonly Option[], random: Random): Attack | undefined {
	return tied.length === 0 ? undefined : {type: 'weapon', use: (tied[random(tied.length)] as Option).use};
}

function likedOptions(analyzer: PositionAnalyzer, evidence: Evidence, level: Level, turn: Turn): Option[] {
	const position = readPosition(evidence);
	switch (level) {
		case 'cadet':
			return cadetOptions(position, turn);
		case 'captain':
			return captainOptions(position, turn);
		case 'greedy':
			return greedyOptions(position, analyzer.layoutCounts(position), turn);
		case 'admiral':
			return admiralOptions(position, analyzer.layoutCounts(position), turn);
	}
}

/** A computer player's whole turn: a weapon if it likes one, or else its shots. */
export function attack(
	analyzer: PositionAnalyzer,
	evidence: Evidence,
	level: Level,
	turn: Turn,
	random: Random,
): Attack {
	const liked = turn.weapons.length > 0 ? likedOptions(analyzer, evidence, level, turn) : [];
	return (
		weaponAttack(liked, random) ?? {type: 'fire', cells: aim(analyzer, evidence, level, turn.count, random)}
	);
}
