import type {GameRecord} from '../../engine/game/record.ts';
import {sideOf} from '../../engine/game/record.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import {summarize} from '../../host/games/game-views.ts';
import type {Row} from '../report.ts';
import type {ExportSource} from './source.ts';
import {printTime} from './source.ts';

/** Short enough that no shot waits long for a page to be read. */
const pageLength = 40;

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

export async function gameRows({storage, names}: ExportSource): Promise<Row[]> {
	const rows: Row[] = [];
	for (const player of await storage('players')) {
		// A game that ends meanwhile moves the pages along, and would be listed twice.
		const games = new Map<string, Row>();
		const take = (records: readonly GameRecord[]): void => {
			for (const record of records) {
				games.set(record.id, gameRow(record, player, names));
			}
		};

		take(await storage('unfinishedGames', player));
		take((await storage('correspondence', player, false)).map(({record}) => record));
		for (let [skip, total] = [0, 1]; skip < total; skip += pageLength) {
			const page = await storage('finishedGames', player, skip, pageLength);
			total = page.total;
			take(page.records);
		}

		const figures = await storage('adjustedScores', player, [...games.keys()]);
		for (const [index, row] of [...games.values()].entries()) {
			rows.push({...row, adjustedShots: rounded(figures[index])});
		}
	}

	return rows.sort((a, b) => (String(a.date) < String(b.date) ? -1 : 1));
}
