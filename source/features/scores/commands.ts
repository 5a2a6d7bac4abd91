import {combine, flag} from '../../cli/arguments/fields.ts';
import {asJson} from '../../cli/arguments/options.ts';
import {choosesRules, ruleFlags, rulesFrom} from '../../cli/arguments/rule-options.ts';
import {type CommandsPart, command} from '../../cli/command.ts';
import {fail, printJson, printLines} from '../../cli/io/output.ts';
import type {CommandContext} from '../../cli/with-session.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {printRanking} from '../../scoring/scores.ts';
import {runForm, runHistory} from './commands/history.ts';

async function runScores(
	{session, stdio}: CommandContext,
	request: {readonly rules: Rules | undefined; readonly json: boolean},
): Promise<number> {
	const tables = await session.send({type: 'rankings', rules: request.rules});
	if (isRefusal(tables)) {
		return fail(stdio, tables);
	}

	if (request.json) {
		const rows = tables.flatMap(({key, ranking}) =>
			ranking.top.map(({rank, name, shots, efficiency, time}) => ({
				mode: key,
				rank,
				name,
				shots,
				efficiency,
				date: new Date(time).toISOString(),
			})),
		);
		printJson(stdio, rows);
	} else {
		printLines(stdio, [tables.map(({key, ranking}) => printRanking(key, ranking)).join('\n\n')]);
	}

	return 0;
}

const wait = flag('--wait', 'first work out any adjusted scores that are missing');

const scores = command({
	name: 'scores',
	description: 'print the high scores',
	where: 'anywhere',
	fields: {
		rules: combine({flags: ruleFlags(modeNames)}, ({flags}) =>
			choosesRules(flags) ? rulesFrom(flags, defaultMode) : undefined,
		),
		form: flag('--form', 'by the mean adjusted score of the last ten ranked games'),
		wait,
		json: asJson,
	},
	run: (context, values): Promise<number> =>
		values.form ? runForm(context, values) : runScores(context, values),
});

const history = command({
	name: 'history',
	description: 'list your games, with their ids and your form',
	where: 'anywhere',
	fields: {json: asJson, wait},
	run: runHistory,
});

const commands: CommandsPart = [scores, history];
export default commands;
