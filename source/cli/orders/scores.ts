import {type ExportSource, printTime} from '../../admin/exports/source.ts';
import type {Row} from '../../admin/report.ts';
import type {OrdersPart} from './orders-part.ts';

async function dailyRows({storage, names}: ExportSource): Promise<Row[]> {
	const rows: Row[] = [];
	for (const day of await storage.serverScores.days()) {
		for (const [index, {player, name, shots, game, time, adjusted = null}] of (
			await storage.serverScores.dailyScores(day)
		).entries()) {
			rows.push({
				day,
				rank: index + 1,
				name: names.get(player) ?? name,
				shots,
				game,
				date: printTime(time),
				adjustedShots: adjusted,
			});
		}
	}

	return rows;
}

const part: OrdersPart = {
	tables: [{name: 'daily', columns: 'day rank name shots game date adjustedShots', rows: dailyRows}],
};
export default part;
