import {cellProblem} from '../../engine/game/game.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {symmetryCount, turnEvidence} from '../../engine/game/symmetry.ts';
import {wasFiredAt} from '../../engine/game/waters.ts';
import type {Location} from '../../engine/location.ts';
import {alreadyGuessed} from '../../engine/notation/notation.ts';
import type {Random} from '../../engine/random/random.ts';
import type {Refusal} from '../../engine/refusal.ts';

/** Why a cell is no answer to a position at all. */
export function targetProblem({rules, shots}: Evidence, cell: Location): Refusal | undefined {
	return cellProblem(rules, cell) ?? (wasFiredAt(shots, cell) ? alreadyGuessed(cell) : undefined);
}

/** The same position turned or mirrored, so that its answer cannot be had from memory. */
export function disguise(evidence: Evidence, random: Random): Evidence {
	return turnEvidence(evidence, 1 + random(symmetryCount(evidence.rules) - 1));
}
