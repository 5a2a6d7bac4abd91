import type {GameRecord} from '../../engine/game/record.ts';
import {sideOf} from '../../engine/game/record.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import {summarize} from '../../host/games/game-views.ts';
import type {Row} from '../report.ts';
import type {ExportSource} from './source.ts';
import {printTime} from './source.ts';

// A shot can wait behind one page of each of these players, so both numbers are small.
const pageLength = 20;
/** With one at a time, storage and this thread would spend half of their time waiting for each other. */
const playersAtOnce = 10;

const rounded = (figure: number | undefined): number | null =>
	figure === undefined ? null : Math.round(figure * 100) / 100;

function gameRow(record: GameRecord, player: string, names: ExportSource['names']): Row {
	const side = sideOf(record, player);
	const {id, key, policy, state, shots, unranked} = summarize(record, side);
	return {
		id,
		name: names.get(player) ?? record.contestants[side]?.name ?? player,
		kind: record.kind.type,
		mode: key,
		event: policy.event?.name ?? null,
		opponent: record.contestants[otherSide(side)]?.name ?? null,
		state,
		shots,
		adjustedShots: null,
		unranked: unranked ?? null,
		struck: record.isStruck === true,
		started: printTime(record.startedAt),
		date: printTime(record.updatedAt),
	};
}

async function rowsOfPlayer(player: string, {host, storage, names}: ExportSource): Promise<Row[]> {
	// A game that ends meanwhile moves the pages along, and would be listed twice.
	const games = new Map<string, Row>();
	const take = (records: readonly GameRecord[]): void => {
		for (const record of records) {
			games.set(record.id, gameRow(record, player, names));
		}
	};

	take(await storage.games.unfinishedGames(player));
	for (const service of host.services) {
		take((await service.openGamesOf?.(player)) ?? []);
	}

	let page = await storage.games.finishedGames(player, 0, pageLength);
	for (let skip = pageLength; skip < page.total; skip += pageLength) {
		// ServerStorage reads the next page while this one is made into rows.
		const next = storage.games.finishedGames(player, skip, pageLength);
		take(page.records);
		page = await next;
	}

	take(page.records);
	const figures = await storage.scores.adjustedScores(player, [...games.keys()]);
	return [...games.values()].map((row, index) => ({...row, adjustedShots: rounded(figures[index])}));
}

export async function gameRows(source: ExportSource): Promise<Row[]> {
	const players = await source.storage.directory.players();
	const rows: Row[][] = [];
	for (let start = 0; start < players.length; start += playersAtOnce) {
		const some = players.slice(start, start + playersAtOnce);
		rows.push(...(await Promise.all(some.map((player) => rowsOfPlayer(player, source)))));
	}

	return rows.flat().sort((a, b) => (String(a.date) < String(b.date) ? -1 : 1));
}
