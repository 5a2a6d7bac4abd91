import {shotsBy} from '../../../engine/game/game.ts';
import {isHit} from '../../../engine/game/shot.ts';
import {printLocation} from '../../../engine/notation/notation.ts';
import {fleetCells} from '../../../engine/rules/rules.ts';
import type {HostParts} from '../../../host/context.ts';
import {ranksOf} from '../../../scoring/scores.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {ProjectorContent, ProjectorRow} from '../protocol/projector.ts';
import type {TournamentView} from '../protocol/tournaments.ts';
import {markOf, phaseOf, standingsOf, type TimedEvent} from '../scoring/marks.ts';
import type {Tournament} from '../scoring/tournaments/tournament.ts';

/** By player: how much of the fleet they have hit in the game of this event that they have open. */
function gamesUnderWay({players}: HostParts, event: TimedEvent): Map<string, number> {
	const shares = new Map<string, number>();
	for (const {player, room} of players.connections) {
		const game = room?.referee.game;
		if (game?.policy.event?.id === event.id && !game.ending) {
			const hits = shotsBy(game, 0).filter(isHit);
			const cells = new Set(hits.map(({location}) => printLocation(location)));
			shares.set(player.id, cells.size / fleetCells(game.rules));
		}
	}

	return shares;
}

export async function projectEvent(
	host: HostParts<ServerStorage>,
	event: TimedEvent,
): Promise<ProjectorContent> {
	const {storage, resources, players} = host;
	const now = resources.clock.now();
	const underWay = gamesUnderWay(host, event);
	const standings = standingsOf(event, await storage.events.marked(event, now), now);
	const ranks = ranksOf(standings, markOf);
	const ids = [...new Set([...standings.map(({player}) => player), ...underWay.keys()])];
	const names = await storage.names.rememberedNamesOf(ids);
	const phase = phaseOf(event, now);
	const rows = ids.map((player, index): ProjectorRow => {
		const {mean, finished = 0, forfeited = 0} = standings[index] ?? {};
		return {
			player,
			name: names[index] ?? player,
			isOnline: players.has(player),
			rank: mean === undefined ? undefined : ranks[index],
			mark: mean,
			progress: finished + (phase === 'over' ? 0 : forfeited + (underWay.get(player) ?? 0)),
		};
	});
	return {
		name: event.name,
		rules: event.rules,
		minutes: event.minutes,
		phase,
		games: event.games,
		secondsLeft: Math.max(0, Math.ceil((event.until - now) / 1000)),
		rows,
	};
}

const tournamentPhases = {open: 'waiting', running: 'playing', finished: 'over'} as const;

export async function projectTournament(
	{players, storage}: HostParts<ServerStorage>,
	{entrants}: Tournament,
	tournament: TournamentView,
): Promise<ProjectorContent> {
	const ids = entrants.filter(({state}) => state !== 'withdrawn').map(({player}) => player);
	const names = await storage.names.namesOf(ids);
	return {
		name: tournament.name,
		tournament,
		rules: tournament.rules,
		phase: tournamentPhases[tournament.stage],
		games: 0,
		secondsLeft: 0,
		rows: ids.map((player, index) => ({
			player,
			name: names[index] ?? player,
			isOnline: players.has(player),
			progress: 0,
		})),
	};
}
