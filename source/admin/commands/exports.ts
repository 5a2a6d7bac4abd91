import {type GameRecord, sideOf} from '../../engine/game/record.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import {summarize} from '../../host/games/game-views.ts';
import {labelOf} from '../../scoring/accounts.ts';
import {isOpen, standingsOf} from '../../scoring/events.ts';
import type {AdminContext, OrderHandlers} from '../context.ts';
import type {ExportName, Report, Row} from '../orders.ts';

/** Short enough that no shot waits long for a page to be read. */
const pageLength = 40;

type Names = ReadonlyMap<string, string>;
type Export = {
	readonly columns: readonly string[];
	rows(context: AdminContext, names: Names): Promise<Row[]>;
};

const printTime = (time: number): string => new Date(time).toISOString();
const rounded = (figure: number | undefined): number | null =>
	figure === undefined ? null : Math.round(figure * 100) / 100;

function gameRow(record: GameRecord, player: string, names: Names): Row {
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

async function gameRows({accounts: {storage}}: AdminContext, names: Names): Promise<Row[]> {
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

async function playerRows({accounts: {storage, roster}}: AdminContext, names: Names): Promise<Row[]> {
	const ratedPlayers = new Map(
		(await storage('ratedPlayers')).map((ratedPlayer) => [ratedPlayer.player, ratedPlayer]),
	);
	const rows: Row[] = [];
	for (const [id, name] of [...names].sort(([, a], [, b]) => a.localeCompare(b))) {
		const [career, {records, total}] = await Promise.all([
			storage('career', id),
			storage('finishedGames', id, 0, 1),
		]);
		const duels = career.duels.find(({against}) => against === 'people');
		rows.push({
			name,
			id,
			listed: labelOf(roster, id) !== undefined,
			banned: roster.banned.includes(id),
			games: total,
			dailies: career.dailies.length,
			duelsWon: duels?.wins ?? 0,
			duelsLost: duels?.losses ?? 0,
			rating: ratedPlayers.get(id)?.rating ?? null,
			lastPlayed: records[0] ? printTime(records[0].updatedAt) : null,
		});
	}

	return rows;
}

async function ladderRows({accounts: {storage}}: AdminContext, names: Names): Promise<Row[]> {
	return (await storage('ratedPlayers')).map(({player, name, rating, wins, losses}, index) => ({
		rank: index + 1,
		name: names.get(player) ?? name,
		rating,
		wins,
		losses,
	}));
}

async function dailyRows({accounts: {storage}}: AdminContext, names: Names): Promise<Row[]> {
	const rows: Row[] = [];
	for (const day of await storage('days')) {
		for (const [index, {player, name, shots, game, time}] of (await storage('dailyScores', day)).entries()) {
			rows.push({day, rank: index + 1, name: names.get(player) ?? name, shots, game, date: printTime(time)});
		}
	}

	return rows;
}

async function eventRows(
	{accounts: {storage}, host: {serverSetup, scoreAdjuster, resources}}: AdminContext,
	names: Names,
): Promise<Row[]> {
	const rows: Row[] = [];
	for (const event of serverSetup.view.events.toReversed()) {
		// Marks must not want a figure that is still being worked out, or that a kill cut short.
		for (const {player} of await storage('entrants', event.id)) {
			scoreAdjuster.catchUp(player);
			await scoreAdjuster.caughtUp(player);
		}

		const now = resources.clock.now();
		const standings = standingsOf(event, await storage('entrants', event.id), now);
		for (const [index, {player, mean, finished, forfeited}] of standings.entries()) {
			rows.push({
				event: event.name,
				rank: index + 1,
				name: names.get(player) ?? player,
				meanAdjustedShots: rounded(mean),
				finished,
				forfeited,
				games: event.games,
				open: isOpen(event, now),
			});
		}
	}

	return rows;
}

const exportsByName: Readonly<Record<ExportName, Export>> = {
	games: {
		columns: 'id name kind mode event opponent state shots adjustedShots unranked struck started date'.split(
			' ',
		),
		rows: gameRows,
	},
	players: {
		columns: 'name id listed banned games dailies duelsWon duelsLost rating lastPlayed'.split(' '),
		rows: playerRows,
	},
	ladder: {columns: 'rank name rating wins losses'.split(' '), rows: ladderRows},
	daily: {columns: 'day rank name shots game date'.split(' '), rows: dailyRows},
	events: {
		columns: 'event rank name meanAdjustedShots finished forfeited games open'.split(' '),
		rows: eventRows,
	},
};

export const exporting: OrderHandlers<'export'> = {
	async export(context, {table}): Promise<Report> {
		const {columns, rows} = exportsByName[table];
		return {table: {columns, rows: await rows(context, await context.accounts.storage('names'))}};
	},
};
