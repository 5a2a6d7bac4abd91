import {combine, optionalArgument} from '../../cli/arguments/fields.ts';
import {asJson, choiceOption} from '../../cli/arguments/options.ts';
import {choosesRules, ruleFlags, rulesField, rulesFrom} from '../../cli/arguments/rule-options.ts';
import {filePath, orUsageError} from '../../cli/arguments/value-types.ts';
import {type CommandsPart, localCommand} from '../../cli/command.ts';
import {unlessAborted} from '../../cli/io/abort.ts';
import {parseJson} from '../../cli/io/json.ts';
import {setup} from '../../common/schemas.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {levels} from '../../engine/rules/levels.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {parseRules} from '../../engine/rules/setup.ts';

/** Reads `BATTLESHIP_RULES`, as `simulate` gives it to a bot. */
export function parseRulesVariable(text: string): Rules | Refusal {
	const {data} = setup().safeParse(parseJson(text));
	return data
		? parseRules(data)
		: refuse('BATTLESHIP_RULES does not hold rules as simulate gives them; unset it, or give --mode');
}

const usualLevel = 'admiral';

const odds = localCommand({
	name: 'odds',
	description: "give each cell's odds from a list of shots",
	fields: {
		rules: rulesField(modeNames, defaultMode),
		file: optionalArgument(
			'[file]',
			'lines such as "E5 miss", a CSV or a grid; standard input by default',
			filePath,
		),
		json: asJson,
	},
	async run({stdio, openPool}, {rules, file, json}): Promise<number | undefined> {
		const {runOdds} = await import('./commands/odds.ts');
		const request = {rules, json, file: file === '-' ? undefined : file};
		return unlessAborted(runOdds(request, stdio, (await openPool(1)).solver()), stdio.signal);
	},
});

/** With no rules of its own, `assist` takes those that `simulate` gives a bot. */
const assistRules = combine({flags: ruleFlags(modeNames)}, ({flags}) => {
	const given = process.env.BATTLESHIP_RULES;
	return given && !choosesRules(flags)
		? orUsageError(parseRulesVariable(given))
		: rulesFrom(flags, defaultMode);
});

const assist = localCommand({
	name: 'assist',
	description: 'call your shots in a game on a real board',
	fields: {rules: assistRules, level: choiceOption('level', levels, usualLevel)},
	async run(place, {rules, level = usualLevel}): Promise<number> {
		const {runAssist} = await import('./commands/assist.ts');
		return runAssist(place, rules, level);
	},
});

const commands: CommandsPart = [odds, assist];
export default commands;
