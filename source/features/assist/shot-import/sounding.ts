import type {Shot} from '../../../engine/game/shot.ts';
import {soundingShot} from '../../../engine/game/weapon-use.ts';
import {cellPattern} from '../../../engine/notation/notation.ts';
import {type NumberedRules, parseCell} from '../../../engine/notation/numbering.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';

const number = String.raw`[ :,;=>→|\-–—]+(\d{1,2})(?: not yet hit)?[.!]?$`;
const forms = [
	new RegExp(`^sonar(?: at| on)?[ :,;|]*(${cellPattern})${number}`, 'i'),
	new RegExp(`^(${cellPattern})[ :,;|]+sonar${number}`, 'i'),
];

/** Reads `sonar E5 3`, `SONAR E5: 3` or `E5 sonar 3`. Gives nothing for text that is not about a sonar. */
export function parseSounding(rules: NumberedRules, text: string): Shot | Refusal | undefined {
	const [, place, digits] = forms.map((form) => form.exec(text)).find(Boolean) ?? [];
	if (place === undefined) {
		return /^sonar\b/i.test(text)
			? refuse(`${quote(text)} is not a sonar's answer; write its cell and its number, such as "sonar E5 3"`)
			: undefined;
	}

	const cell = parseCell(rules, place);
	return isRefusal(cell) ? cell : soundingShot({weapon: 'sonar', cell}, Number(digits));
}
