import {mapInBatches} from '../../../admin/exports/in-batches.ts';
import type {ExportSource} from '../../../admin/exports/source.ts';
import {printTime} from '../../../admin/exports/source.ts';
import type {Row} from '../../../admin/report.ts';

export async function playerRows({host, storage, names, onProgress}: ExportSource): Promise<Row[]> {
	const rated = await Promise.all(host.services.map((service) => service.allRatings?.() ?? []));
	const ratings = new Map(rated.flat().map(({player, rating}) => [player, rating]));
	const listed = new Set(await storage.passes.listedPlayers());
	const players = [...names].sort(([, a], [, b]) => a.localeCompare(b));
	return mapInBatches('Exporting', players, onProgress, async ([id, name]): Promise<Row> => {
		const {career, games, lastPlayed, isBanned} = await storage.admin.playerTotals(id);
		const duels = career.duels.find(({against}) => against === 'people');
		return {
			name,
			id,
			listed: listed.has(id),
			banned: isBanned,
			games,
			dailies: career.dailies.length,
			duelsWon: duels?.wins ?? 0,
			duelsLost: duels?.losses ?? 0,
			rating: ratings.get(id) ?? null,
			lastPlayed: lastPlayed === undefined ? null : printTime(lastPlayed),
		};
	});
}
