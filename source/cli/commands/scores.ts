import {isRefusal} from '../../engine/refusal.ts';
import {printRanking} from '../../scoring/print-ranking.ts';
import type {ScoresRequest} from '../arguments/request.ts';
import {fail, printJson, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

export async function runScores({session, stdio}: CommandContext, request: ScoresRequest): Promise<number> {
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
