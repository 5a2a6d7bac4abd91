import {fail, printJson, printLines} from '../../../cli/io/output.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {EventTable} from '../protocol/commands.ts';
import {currentEvents} from '../protocol/commands.ts';
import {describeEvent} from '../text/events.ts';

function rowsOf({ranking: {top, below}}: EventTable): EventTable['ranking']['top'] {
	return below ? [...top, below] : top;
}

function printTable(table: EventTable, now: number): string {
	const rows = rowsOf(table).map(({rank, name, mean, finished, forfeited}) => {
		const games = `${finished} finished${forfeited > 0 ? `, ${forfeited} forfeited` : ''}`;
		const place = mean === undefined ? '-' : `${rank}.`;
		return `${place.padStart(4)} ${name}: ${mean?.toFixed(1) ?? 'no score yet'} (${games})`;
	});
	return [
		`${table.name}: ${describeEvent(table, now, titleOf)}`,
		...(rows.length > 0 ? rows : ['Nobody has played yet.']),
	].join('\n');
}

export async function runStandings(
	{session, stdio}: CommandContext,
	request: {readonly name: string | undefined; readonly json: boolean},
): Promise<number> {
	const now = session.clock.now();
	const tables: EventTable[] = [];
	for (const {name} of request.name === undefined
		? currentEvents(session.view('events').get() ?? [], now)
		: [{name: request.name}]) {
		const table = await session.send({type: 'standings', name});
		if (isRefusal(table)) {
			return fail(stdio, table);
		}

		tables.push(table);
	}

	if (request.json) {
		const rows = tables.flatMap((table) =>
			rowsOf(table).map(({rank, name, mean = null, finished, forfeited}) => ({
				event: table.name,
				rank: mean === null ? null : rank,
				name,
				meanAdjustedShots: mean,
				finished,
				forfeited,
			})),
		);
		printJson(stdio, rows);
	} else {
		printLines(stdio, [tables.map((table) => printTable(table, now)).join('\n\n') || 'There is no event.']);
	}

	return 0;
}
