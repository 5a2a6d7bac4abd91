import {replay, shotsBy} from '../../engine/game.ts';
import {duelLevels} from '../../engine/levels.ts';
import {printDay} from '../../engine/notation.ts';
import {type GameRecord, sideOf} from '../../engine/record.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {otherSide, type Side} from '../../engine/rules.ts';
import type {Answer} from '../../play/commands.ts';
import {type Career, emptyCareer, streakOf, tallyOf} from '../../scoring/career.ts';
import type {Connection} from '../connection.ts';
import {summarize, viewRecord} from '../game-views.ts';
import {storageCause} from '../resources.ts';
import type {Context, Handlers} from './context.ts';
import {asPlayer} from './moves.ts';

/** The game that the player sits at, or one from their own history. Nobody else's can be reached. */
async function findFinished(
	{connection}: Context,
	id: string | undefined,
): Promise<{record: GameRecord; side: Side} | Refusal> {
	const {player, storage, room, side} = connection;
	if (room?.referee.game.ending && room.id === id && side !== undefined) {
		return {record: room.referee.record, side};
	}

	const record =
		player.id === undefined ? undefined : await storage('finishedGame', player.id, id?.toLowerCase());
	if (record) {
		return {record, side: sideOf(record, player.id ?? '')};
	}

	if (id === undefined || player.id === undefined) {
		return refuse('You have no finished game to review');
	}

	return (await storage('unfinishedGames', player.id)).some((game) => game.id === id.toLowerCase())
		? refuse(`Game ${id} is unfinished; only a finished game can be reviewed`)
		: refuse(`You have no finished game with the id ${quote(id)}`);
}

async function careerOf({player, storage}: Connection): Promise<Career> {
	return player.id === undefined ? emptyCareer : storage('career', player.id);
}

export const analysing: Handlers<'odds' | 'review' | 'cancel'> = {
	cancel: ({connection}, {job}) => void connection.cancel(job),

	odds: (context, {game, job}) =>
		asPlayer(context, game, ({referee}, side) => {
			const {connection} = context;
			const evidence = {rules: referee.game.rules, shots: shotsBy(referee.game, side)};
			return referee.game.hinted
				? connection.runJob(job, async (options) => ({
						evidence,
						odds: await connection.solver.ask('odds', evidence, options),
					}))
				: refuse('Odds are given only in a game that is on record as hinted');
		}),

	review: (context, {game, job, side}) =>
		context.connection.runJob(job, async (options) => {
			const found = await findFinished(context, game);
			const waters = isRefusal(found) ? undefined : replay(found.record).waters[otherSide(side)];
			if (!waters) {
				return isRefusal(found) ? found : refuse(`No shots were fired in game ${game}`);
			}

			const {rules, shots} = waters;
			return {
				evidence: {rules, shots},
				review: await context.connection.solver.ask('review', waters, options),
			};
		}),
};

export const records: Handlers<
	'unfinished' | 'history' | 'finished' | 'rankings' | 'scores' | 'streak' | 'news' | 'markRead'
> = {
	rankings: ({connection: {player, storage}}, {rules}) => storage('rankings', player.id ?? '', rules?.key),
	streak: async ({connection}, {day}) => streakOf((await careerOf(connection)).dailies, day),

	async unfinished({connection, games, lobby}): Promise<Answer<'unfinished'>> {
		const own = (await games.unfinished(connection)).map((record) => summarize(record, 0));
		const match = lobby?.seatOf(connection.player);
		return match ? [summarize(match.room.referee.record, match.side), ...own] : own;
	},

	async history({connection: {player, storage}}, {skip, take}): Promise<Answer<'history'>> {
		const {id} = player;
		const {records: found, total} =
			id === undefined ? {records: [], total: 0} : await storage('finishedGames', id, skip, take);
		return {games: found.map((record) => summarize(record, sideOf(record, id ?? ''))), total};
	},

	async finished(context, {game}): Promise<Answer<'finished'>> {
		const found = await findFinished(context, game);
		return isRefusal(found) ? found : summarize(found.record, found.side);
	},

	async scores({connection, resources: {clock, isServer}}): Promise<Answer<'scores'>> {
		const {
			storage,
			player: {id = ''},
		} = connection;
		const day = printDay(clock.now());
		const [tables, career, daily, ladder] = await Promise.all([
			storage('rankings', id),
			careerOf(connection),
			storage('dailyRanking', id, day),
			isServer ? storage('ladder', id) : undefined,
		]);
		return {
			tables: tables.map((table) => ({...table, own: tallyOf(career, table.key)})),
			daily: {day, ranking: daily, streak: streakOf(career.dailies, day)},
			duels: [...duelLevels, ...(isServer ? ['people'] : [])].map(
				(against) => career.duels.find((tally) => tally.against === against) ?? {against, wins: 0, losses: 0},
			),
			ladder,
		};
	},

	async news({connection: {player, storage}, lobby}): Promise<Answer<'news'>> {
		const {id} = player;
		const news = lobby && id !== undefined ? await storage('news', id) : [];
		return news.map(({record, outcome}) => ({
			...viewRecord(record, replay(record), sideOf(record, id ?? '')),
			outcome,
		}));
	},

	async markRead({connection: {player, storage}}, {games}): Promise<Answer<'markRead'>> {
		// At worst the player hears of a duel twice.
		await (player.id !== undefined && storage('markRead', player.id, games).catch(storageCause));
		return undefined;
	},
};
