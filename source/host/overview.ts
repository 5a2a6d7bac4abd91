import {soloRulesOf} from '../engine/accounts/profile.ts';
import {type GameRecord, sideOf} from '../engine/game/record.ts';
import {isRefusal, quote, type Refusal, refuse} from '../engine/refusal.ts';
import {duelLevels} from '../engine/rules/levels.ts';
import type {Side} from '../engine/rules/rules.ts';
import type {Answer} from '../protocol/commands.ts';
import type {GameSummary} from '../protocol/games/views.ts';
import type {Overview, overviewCommands} from '../protocol/overview.ts';
import {type Career, streakOf} from '../scoring/career.ts';
import {shotsToBeat} from '../scoring/target.ts';
import type {Connection} from './connection.ts';
import type {Context, Handlers} from './context.ts';
import {viewToday} from './games/daily.ts';
import {summarize} from './games/game-views.ts';
import {dailyId} from './games/start-handlers.ts';

/** The game that the player sits at, or one from their own history. Nobody else's can be reached. */
export async function findFinished(
	{connection, rooms}: Context,
	id: string | undefined,
): Promise<{record: GameRecord; side: Side} | Refusal> {
	const {player, storage, room, side} = connection;
	if (room?.referee.game.ending && room.id === id && side !== undefined) {
		return {record: room.referee.record, side};
	}

	const record = await storage.games.finishedGame(player.id, id?.toLowerCase());
	if (record) {
		return {record, side: sideOf(record, player.id)};
	}

	if (id === undefined) {
		return refuse('You have no finished game to review');
	}

	const unfinished = await rooms.unfinished(connection);
	return unfinished.some((game) => game.record.id === id.toLowerCase())
		? refuse(`Game ${id} is unfinished; only a finished game can be reviewed`)
		: refuse(`You have no finished game with the id ${quote(id)}`);
}

export async function careerOf({player, storage}: Connection): Promise<Career> {
	return storage.scores.career(player.id);
}

async function listUnfinished({connection, games, rooms}: Context): Promise<GameSummary[]> {
	const own = (await games.resumable(connection)).map((record) => summarize(record, 0));
	const match = rooms.liveSeatOf(connection.player);
	return match ? [summarize(match.room.referee.record, match.side), ...own] : own;
}

async function readOverview(context: Context): Promise<Overview> {
	const {connection, resources, services} = context;
	const {player, storage} = connection;
	const {day} = viewToday(resources);
	const [unfinished, career, gameIndex, ofFeatures] = await Promise.all([
		listUnfinished(context),
		careerOf(connection),
		storage.scores.gameIndex(player.id),
		Promise.all(services.map((service) => service.overview?.(context))),
	]);
	const today = gameIndex.find(({game}) => game === dailyId(day));
	const own: Overview = {
		unfinished,
		toBeat: shotsToBeat(gameIndex, soloRulesOf(player.view.choices), resources.clock.now()),
		beaten: duelLevels.filter((level) =>
			career.duels.some(({against, wins}) => against === level && wins > 0),
		),
		daily: {streak: streakOf(career.dailies, day), result: today && {shots: today.shots}},
	};
	return Object.assign(own, ...ofFeatures);
}

export const overviewHandlers: Handlers<typeof overviewCommands> = {
	today({connection, resources}): undefined {
		connection.update({today: viewToday(resources)});
	},

	streak: async ({connection}, {day}) => streakOf((await careerOf(connection)).dailies, day),

	overview: readOverview,

	unfinished: async ({connection, rooms}) =>
		(await rooms.unfinished(connection)).map(({record, side}) => summarize(record, side)),

	async finished(context, {game}): Promise<Answer<'finished'>> {
		const found = await findFinished(context, game);
		return isRefusal(found) ? found : summarize(found.record, found.side);
	},
};
