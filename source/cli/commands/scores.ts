import {printRanking} from '../../play/scoreboard.ts';
import {printJson, printLines} from '../output.ts';
import type {ScoresRequest} from '../request.ts';
import type {Visit} from '../visit.ts';

export async function runScores({session, stdio}: Visit, request: ScoresRequest): Promise<number> {
	const tables = (await session.scoreboard.rankings()).filter(({mode}) => mode === (request.mode ?? mode));
	if (request.json) {
		const rows = tables.flatMap(({mode, ranking}) =>
			ranking.top.map(({rank, name, shots, efficiency, time}) => ({
				mode,
				rank,
				name,
				shots,
				efficiency,
				date: new Date(time).toISOString(),
			})),
		);
		printJson(stdio, rows);
	} else {
		printLines(stdio, [tables.map(({mode, ranking}) => printRanking(mode, ranking)).join('\n\n')]);
	}

	return 0;
}
