import {describeSize, modePurposes} from '../../../client/text/rules.ts';
import type {ModeName} from '../../../engine/rules/modes.ts';
import {modes, usualTurns} from '../../../engine/rules/modes.ts';
import {canBeDuelled, type HouseRule, type Rules} from '../../../engine/rules/rules.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {PlayerView} from '../../../protocol/accounts.ts';
import {shownName} from '../../mode-names.ts';

export type RuleChoice = {
	readonly name: string;
	readonly purpose: string;
	readonly rules: Rules;
	readonly isMode?: boolean;
	readonly isKept?: boolean;
	/** How its duels take turns unless told otherwise. */
	readonly house?: HouseRule;
};

export function labelOf({name, rules, isMode}: RuleChoice): string {
	return isMode ? shownName(rules) : name;
}

export function isSameRules(a: Rules, b: Rules | undefined): boolean {
	const ships = ({fleet}: Rules): string => fleet.map(({name, length}) => name + length).join();
	return a.key === b?.key && ships(a) === ships(b);
}

/** The modes, the rules that the player keeps, and the `last` chosen if that is none of those. */
export function ruleChoices(
	{keptRules}: PlayerView,
	last: Rules | undefined,
	isForDuel: boolean,
): RuleChoice[] {
	const named = [
		...(Object.keys(modePurposes) as ModeName[]).map((name) => ({
			name,
			purpose: modePurposes[name],
			rules: modes[name],
			house: usualTurns[name],
			isMode: true,
		})),
		...keptRules.map(({name, rules}) => ({name, purpose: describeSize(rules), rules, isKept: true})),
	];
	const isNew = last && !named.some(({rules}) => isSameRules(rules, last));
	const all = isNew
		? [...named, {name: `(${titleOf(last)})`, purpose: describeSize(last), rules: last}]
		: named;
	return all.filter(({rules}) => !isForDuel || canBeDuelled(rules));
}
