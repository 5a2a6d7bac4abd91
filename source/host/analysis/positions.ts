import {cellProblem} from '../../engine/game/game.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {wasFiredAt} from '../../engine/game/waters.ts';
import type {Location} from '../../engine/location.ts';
import {alreadyGuessed} from '../../engine/notation/notation.ts';
import type {Refusal} from '../../engine/refusal.ts';

/** Why a cell is no answer to a position at all. */
export function targetProblem({rules, shots}: Evidence, cell: Location): Refusal | undefined {
	return cellProblem(rules, cell) ?? (wasFiredAt(shots, cell) ? alreadyGuessed(cell) : undefined);
}
