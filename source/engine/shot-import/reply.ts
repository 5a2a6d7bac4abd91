import type {Shot} from '../game/shot.ts';
import type {Location} from '../location.ts';
import {printLocation, sunkName, tidy} from '../notation/notation.ts';
import type {Refusal} from '../refusal.ts';
import type {Rules} from '../rules/rules.ts';
import {parseAnswer, parseSinking} from './answer.ts';
import {namesACell, parseShotLine, withoutComment} from './line.ts';

/** The line that answers `Fire at`: `miss`, `hit`, `sunk Destroyer` or `sunk Destroyer C7-C8`. */
export function printReply(rules: Rules, shot: Shot): string {
	const ends = [shot.wreck?.at(0), shot.wreck?.at(-1)].flatMap((end) => (end ? printLocation(end) : []));
	return [shot.result, sunkName(rules, shot), ends.join('-')].filter(Boolean).join(' ');
}

/** Reads the answer to a shot at `target`, or a whole line about another cell. */
export function parseReply(rules: Rules, target: Location, line: string): Shot | Refusal | undefined {
	const text = withoutComment(line);
	// A ship's own name comes first, since it may look like a cell, a verdict or a comment: `sunk U2`.
	return (
		parseSinking(rules, target, tidy(line)) ??
		(namesACell(rules, text) ? parseShotLine(rules, line) : parseAnswer(rules, target, text))
	);
}
