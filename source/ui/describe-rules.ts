import type {HouseRule, Rules} from '../engine/rules.ts';

const sinkings: Record<Rules['sinking'], string> = {
	wreck: 'wrecks are shown',
	name: 'sinkings are named',
	silent: 'a hit sinks',
};

/** A mode's rules in one line. */
export function describeRules({rows, columns, fleet, sinking, repeat, remembersShots}: Rules): string {
	const repeats = repeat === 'free' ? 'repeats are free' : 'repeats count';
	return `${rows}×${columns}, ${fleet.length} ships; ${sinkings[sinking]}; ${remembersShots ? repeats : 'no marks, so remember'}`;
}

export const houseRuleNames: Record<HouseRule, string> = {
	standard: 'one shot a turn',
	'shoot-again': 'shoot again after a hit',
	salvo: 'salvo: a shot per ship',
};
