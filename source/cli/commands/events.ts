import {describeEvent} from '../../client/text/events.ts';
import {describeGuest} from '../../client/text/player.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {EventTable} from '../../protocol/events/views.ts';
import {currentEvents} from '../../protocol/events/views.ts';
import type {StandingsRequest, WhoamiRequest} from '../arguments/events.ts';
import {fail, printJson, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

export async function runWhoami(
	{session, stdio}: CommandContext,
	{json}: WhoamiRequest,
	credential: string,
): Promise<0> {
	const {kind, name} = session.player.get();
	if (json) {
		printJson(stdio, {name, key: kind === 'guest' || credential === 'pass' ? null : credential});
	} else {
		printLines(stdio, [
			name,
			describeGuest(session) ?? (credential === 'pass' ? 'Signed in with a pass' : `Key: ${credential}`),
		]);
	}

	return 0;
}

function rowsOf({ranking: {top, below}}: EventTable): EventTable['ranking']['top'] {
	return below ? [...top, below] : top;
}

function printTable(table: EventTable, now: number): string {
	const rows = rowsOf(table).map(({rank, name, mean, finished, forfeited}) => {
		const games = `${finished} finished${forfeited > 0 ? `, ${forfeited} forfeited` : ''}`;
		return `${String(rank).padStart(3)}. ${name}: ${mean?.toFixed(1) ?? 'no score yet'} (${games})`;
	});
	return [
		`${table.name}: ${describeEvent(table, now)}`,
		...(rows.length > 0 ? rows : ['Nobody has played yet.']),
	].join('\n');
}

export async function runStandings(
	{session, stdio}: CommandContext,
	request: StandingsRequest,
): Promise<number> {
	const now = session.clock.now();
	const tables: EventTable[] = [];
	for (const {name} of request.name === undefined
		? currentEvents(session.serverSetup.get(), now)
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
				rank,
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
