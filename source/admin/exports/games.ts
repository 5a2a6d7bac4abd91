import {trackProgress} from '../../common/progress.ts';
import type {ExportedGame} from '../../storage/server/exported-games.ts';
import type {Row} from '../report.ts';
import {type ExportSource, printTime} from './source.ts';

const playersAtOnce = 40;

function gameRow(game: ExportedGame, names: ExportSource['names']): Row {
	return {
		id: game.id,
		name: names.get(game.player) ?? game.name ?? game.player,
		kind: game.kind,
		mode: game.mode,
		event: game.event ?? null,
		opponent: game.opponent ?? null,
		state: game.state,
		shots: game.shots,
		adjustedShots: game.adjusted === undefined ? null : Math.round(game.adjusted * 100) / 100,
		unranked: game.unranked ?? null,
		struck: game.isStruck,
		started: printTime(game.startedAt),
		date: printTime(game.updatedAt),
	};
}

export async function gameRows({storage, names, onProgress}: ExportSource): Promise<Row[]> {
	const players = await storage.directory.players();
	const report = trackProgress('Exporting', onProgress);
	// A game that ends meanwhile moves the pages along, and would be listed twice.
	const rows = new Map<string, Row>();
	for (let [done, skip] = [0, 0]; done < players.length; ) {
		const page = await storage.admin.exportedGames(players.slice(done, done + playersAtOnce), skip);
		for (const game of page.games) {
			rows.set(`${game.player} ${game.id}`, gameRow(game, names));
		}

		done += page.playersDone;
		skip = page.skip;
		report((done + page.share) / players.length);
	}

	return [...rows.values()].sort((a, b) => (String(a.date) < String(b.date) ? -1 : 1));
}
