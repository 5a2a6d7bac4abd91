import type {Shot} from '../../engine/game/shot.ts';
import {printLocation, sunkName} from '../../engine/notation/notation.ts';
import type {Rules} from '../../engine/rules/rules.ts';

/** The line that answers `Fire at`: `miss`, `hit`, `sunk Destroyer` or `sunk Destroyer C7-C8`. */
export function printReply(rules: Rules, shot: Shot): string {
	const ends = [shot.wreck?.at(0), shot.wreck?.at(-1)].flatMap((end) => (end ? printLocation(end) : []));
	return [shot.result, sunkName(rules, shot), ends.join('-')].filter(Boolean).join(' ');
}

/** The line that answers a whole missile: as above, a sonar's number, or `D5 miss; E4 hit` for another weapon. */
export function printMissileReply(rules: Rules, missile: readonly [Shot, ...Shot[]]): string {
	const [first] = missile;
	if (!first.use) {
		return printReply(rules, first);
	}

	return (
		first.count?.toString() ??
		missile.map((shot) => `${printLocation(shot.location)} ${printReply(rules, shot)}`).join('; ')
	);
}
