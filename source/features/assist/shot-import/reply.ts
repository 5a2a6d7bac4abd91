import type {Shot} from '../../../engine/game/shot.ts';
import type {Location} from '../../../engine/location.ts';
import {tidy} from '../../../engine/notation/notation.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {parseAnswer, parseSinking} from './answer.ts';
import {namesACell, parseShotLine, withoutComment} from './line.ts';

/** Reads the answer to a shot at `target`, or a whole line about another cell or a sonar. */
export function parseReply(rules: Rules, target: Location, line: string): Shot | Refusal | undefined {
	const text = withoutComment(line);
	// A ship's own name comes first, since it may look like a cell, a verdict or a comment: `sunk U2`.
	return (
		parseSinking(rules, target, tidy(line)) ??
		(namesACell(rules, text) ? parseShotLine(rules, line) : parseAnswer(rules, target, text))
	);
}
