import {parseJson} from '../../../cli/io/json.ts';
import {setup} from '../../../common/schemas.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {parseRules} from '../../../engine/rules/setup.ts';

/** Reads `BATTLESHIP_RULES`, as `simulate` gives it to a bot. */
export function parseRulesVariable(text: string): Rules | Refusal {
	const {data} = setup().safeParse(parseJson(text));
	return data
		? parseRules(data)
		: refuse('BATTLESHIP_RULES does not hold rules as simulate gives them; unset it, or give --mode');
}
