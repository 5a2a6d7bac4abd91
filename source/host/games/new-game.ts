import {deploy, type Fleet} from '../../engine/fleet/fleet.ts';
import type {GameKind} from '../../engine/game/kinds.ts';
import type {Contestant, GameRecord} from '../../engine/game/record.ts';
import {drawSeed, idAlphabet, type Random, randomText} from '../../engine/random/random.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isModeName} from '../../engine/rules/modes.ts';
import type {Rules, Side} from '../../engine/rules/rules.ts';
import type {Solver} from '../../solver/types.ts';
import type {Resources} from '../resources.ts';

/** A mode's fleet is dealt at once. Any other may be crowded and take a second, which nobody else must wait for. */
export async function deal(rules: Rules, random: Random, solver: Solver): Promise<Fleet | Refusal> {
	return isModeName(rules.key) ? deploy(rules, random) : solver.ask('deal', {rules, seed: drawSeed(random)});
}

export function drawFirstSide(random: Random): Side {
	return random(2) === 0 ? 0 : 1;
}

export function blankRecord(
	{random, clock}: Resources,
	rules: Rules,
	kind: GameKind,
	contestants: readonly Contestant[],
): GameRecord {
	const now = clock.now();
	const id = randomText(random, idAlphabet, 8);
	return {id, startedAt: now, updatedAt: now, rules, kind, contestants, moves: [], notes: []};
}
