import {deploy, type Fleet} from '../engine/fleet.ts';
import type {GameKind} from '../engine/kinds.ts';
import {isModeName} from '../engine/modes.ts';
import {drawSeed, idAlphabet, type Random, randomText} from '../engine/random.ts';
import type {Contestant, GameRecord} from '../engine/record.ts';
import type {Refusal} from '../engine/refusal.ts';
import type {Rules, Side} from '../engine/rules.ts';
import type {Solver} from '../solver/types.ts';
import type {Resources} from './resources.ts';

/** A mode's fleet is dealt at once. Any other may be crowded and take a second, which nobody else must wait for. */
export async function deal(rules: Rules, random: Random, solver: Solver): Promise<Fleet | Refusal> {
	return isModeName(rules.key) ? deploy(rules, random) : solver.ask('deal', {rules, seed: drawSeed(random)});
}

export function drawLot(random: Random): Side {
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
	return {id, startedAt: now, updatedAt: now, rules, kind, contestants, events: [], notes: []};
}
