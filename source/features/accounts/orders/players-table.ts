import type {ExportSource} from '../../../admin/exports/source.ts';
import {printTime} from '../../../admin/exports/source.ts';
import type {Row} from '../../../admin/report.ts';
import {withProgress} from '../../../common/progress.ts';

export async function playerRows({host, storage, names, onProgress}: ExportSource): Promise<Row[]> {
	const rated = await Promise.all(host.services.map((service) => service.allRatings?.() ?? []));
	const ratings = new Map(rated.flat().map(({player, rating}) => [player, rating]));
	const listed = new Set(await storage.passes.listedPlayers());
	const rows: Row[] = [];
	const players = [...names].sort(([, a], [, b]) => a.localeCompare(b));
	for (const [id, name] of withProgress('Exporting', players, onProgress)) {
		const [career, {records, total}, [holder]] = await Promise.all([
			storage.scores.career(id),
			storage.games.finishedGames(id, 0, 1),
			storage.directory.holdersOfAccounts([id]),
		]);
		const duels = career.duels.find(({against}) => against === 'people');
		rows.push({
			name,
			id,
			listed: listed.has(id),
			banned: holder?.isBanned === true,
			games: total,
			dailies: career.dailies.length,
			duelsWon: duels?.wins ?? 0,
			duelsLost: duels?.losses ?? 0,
			rating: ratings.get(id) ?? null,
			lastPlayed: records[0] ? printTime(records[0].updatedAt) : null,
		});
	}

	return rows;
}
