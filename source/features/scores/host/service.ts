import {zonedDayOf} from '../../../common/time-zones.ts';
import {sideOf} from '../../../engine/game/record.ts';
import {duelLevels} from '../../../engine/rules/levels.ts';
import {modeNames} from '../../../engine/rules/modes.ts';
import type {Context, Handlers, HostParts, Service} from '../../../host/context.ts';
import {summarize} from '../../../host/games/game-views.ts';
import {careerOf} from '../../../host/overview.ts';
import {connectServerStorage} from '../../../host/resources.ts';
import type {Answer} from '../../../protocol/commands.ts';
import {streakOf} from '../../../scoring/career.ts';
import {formOf, type GameIndex} from '../../../scoring/game-index.ts';
import {localPlayer} from '../../../scoring/scores.ts';
import {type FormView, scoreCommands} from '../protocol.ts';
import {bestStreakOf, dailySpread, soloStatsOf} from './statistics.ts';

/** Reads the player's form, and starts working out any adjusted scores that it lacks. */
async function readForms(
	{connection: {player, storage, serverStorage}, scoreAdjuster}: Context,
	keys: readonly string[],
): Promise<{forms: FormView[]; gameIndex: GameIndex}> {
	const {id} = player;
	const [gameIndex, formTables] = await Promise.all([
		storage.scores.gameIndex(id),
		serverStorage?.form.tables(id, keys) ?? [],
	]);
	if (gameIndex.length > 0) {
		scoreAdjuster.catchUp(id);
	}

	const forms = keys.map((key, index) => ({key, form: formOf(gameIndex, key), formTable: formTables[index]}));
	return {forms, gameIndex};
}

/** It begins by listing every player, so it comes after a handler's own calls to storage. */
function sweep({scoreAdjuster, resources}: Context): void {
	if (resources.isServer) {
		void scoreAdjuster.sweep();
	}
}

const handlers: Handlers<typeof scoreCommands> = {
	rankings: ({connection: {player, storage}}, {rules}) => storage.scores.rankings(player.id, rules?.key),

	async history({connection: {player, storage}, scoreAdjuster}, {skip, take}): Promise<Answer<'history'>> {
		const {id} = player;
		const {records: found, total} = await storage.games.finishedGames(id, skip, take);
		const figures = await storage.scores.adjustedScores(
			id,
			found.map((record) => record.id),
		);
		const games = found.map((record, index) => summarize(record, sideOf(record, id), figures[index]));
		const wanted = games.filter(({hasSunk, adjustedShots}) => hasSunk && adjustedShots === undefined);
		if (wanted.length > 0) {
			scoreAdjuster.catchUp(
				id,
				wanted.map((game) => game.id),
			);
		}

		return {games, total};
	},

	async forms(context): Promise<Answer<'forms'>> {
		const {player, storage} = context.connection;
		const {forms} = await readForms(context, await storage.scores.keysFor(player.id));
		sweep(context);
		return forms;
	},

	async scores(context): Promise<Answer<'scores'>> {
		const {
			connection,
			resources: {clock, isServer, timeZone},
		} = context;
		const {storage, player} = connection;
		const {id} = player;
		const day = zonedDayOf(timeZone)(clock.now());
		const [tables, career, daily, ladder] = await Promise.all([
			storage.scores.rankings(id),
			careerOf(connection),
			storage.scores.dailyRanking(id, day),
			context.services.find(({ratings}) => ratings)?.ratings?.(connection),
		]);
		const {forms, gameIndex} = await readForms(
			context,
			tables.map(({key}) => key),
		);
		const friends = await storage.scores.friends(id);
		sweep(context);
		return {
			tables: tables.map((table, index) => ({
				...table,
				...forms[index],
				own: soloStatsOf(career, table.key),
			})),
			daily: {
				day,
				ranking: daily,
				streak: streakOf(career.dailies, day),
				bestStreak: bestStreakOf(career.dailies),
				days: career.dailies,
				spread: dailySpread(gameIndex),
			},
			duels: [...duelLevels, ...(isServer ? ['people'] : [])].map(
				(against) => career.duels.find((tally) => tally.against === against) ?? {against, wins: 0, losses: 0},
			),
			friends,
			ladder,
			hasPastGames: gameIndex.length > 0,
		};
	},

	async awaitAdjustedScores({connection: {player}, scoreAdjuster}): Promise<undefined> {
		await scoreAdjuster.caughtUp(player.id);
	},
};

export default function startScores({resources}: HostParts): Service {
	async function warmUp(): Promise<void> {
		const storage = connectServerStorage(resources);
		for (const key of modeNames) {
			await storage.scores.rankings(localPlayer, key);
		}

		await storage.form.tables(localPlayer, modeNames);
	}

	return {commands: scoreCommands, handlers, warmUp};
}
