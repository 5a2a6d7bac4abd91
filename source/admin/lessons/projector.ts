import {inColumns} from '../../common/columns.ts';
import {shotsBy} from '../../engine/game/game.ts';
import {isHit} from '../../engine/game/shot.ts';
import {count, printLocation} from '../../engine/notation/notation.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {fleetCells} from '../../engine/rules/rules.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import type {Host} from '../../host/host.ts';
import type {Entrance, ProjectorRow, ProjectorView} from '../../protocol/events/views.ts';
import {describeTournamentTerms} from '../../protocol/tournaments/sentences.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import {isOpen, markOf, standingsOf} from '../../scoring/events.ts';
import {ranksOf} from '../../scoring/scores.ts';
import type {PinMember} from '../../storage/server/server-setup.ts';
import type {AdminContext} from '../context.ts';
import type {Competition} from './pins.ts';
import {readPins} from './pins.ts';

/** By player: how much of the fleet they have hit in the game of this event that they have open. */
function gamesUnderWay({players}: Host, event: TimedEvent): Map<string, number> {
	return new Map(
		[...players.connections].flatMap(({player, room}) => {
			const game = room?.referee.game;
			return player.id !== undefined && game?.policy.event?.id === event.id && !game.ending
				? [
						[
							player.id,
							new Set(
								shotsBy(game, 0)
									.filter(isHit)
									.map(({location}) => printLocation(location)),
							).size / fleetCells(game.rules),
						] as const,
					]
				: [];
		}),
	);
}

/** How people get in, and who has come by the PIN. */
async function viewEntrance(
	{host, storage}: AdminContext,
	id: string,
): Promise<Entrance & {members: readonly PinMember[]}> {
	const pin = (await readPins(storage)).find((other) => other.id === id);
	return {
		...host.resources.waysIn,
		pin: pin && {digits: pin.digits, isLocked: pin.isLocked},
		members: pin?.members ?? [],
	};
}

export async function viewEvent(context: AdminContext, event: TimedEvent): Promise<ProjectorView> {
	const {host, storage} = context;
	const now = host.resources.clock.now();
	const {members, ...entrance} = await viewEntrance(context, event.id);
	const underWay = gamesUnderWay(host, event);
	const entrants = await storage.events.entrants(event.id);
	const removed = members.filter(({isRemoved}) => isRemoved).map(({player}) => player);
	const standings = standingsOf(
		event,
		entrants.filter(({player}) => !removed.includes(player)),
		now,
	);
	const ranks = ranksOf(standings, markOf);
	const ids = [
		...new Set([...standings, ...members].map(({player}) => player).concat([...underWay.keys()])),
	].filter((id) => !removed.includes(id));
	const names = await storage.names.namesOf(ids);
	const isOver = !isOpen(event, now);
	const rows = ids.map((player, index): ProjectorRow => {
		const {mean, finished = 0, forfeited = 0} = standings[index] ?? {};
		const progress = finished + (isOver ? 0 : forfeited + (underWay.get(player) ?? 0));
		return {
			player,
			name: names[index] ?? player,
			isOnline: host.players.has(player),
			rank: mean === undefined ? undefined : ranks[index],
			mark: mean,
			progress,
		};
	});
	return {
		...entrance,
		name: event.name,
		terms: `${count(event.games, 'game')} of ${titleOf(event.rules)}${event.minutes === undefined ? '' : ` in ${count(event.minutes, 'minute')}`}`,
		phase: isOver ? 'over' : event.minutes === undefined ? 'playing' : 'waiting',
		games: event.games,
		secondsLeft: Math.max(0, Math.ceil((event.until - now) / 1000)),
		rows,
	};
}

export async function viewTournament(
	context: AdminContext,
	{id, name}: Competition,
): Promise<ProjectorView | Refusal> {
	const {
		players,
		offers: {tournaments},
	} = context.host;
	const tournament = (await tournaments?.viewOf(name)) ?? refuse('Only a server has tournaments');
	const runner = await tournaments?.find(name);
	if (isRefusal(tournament) || !runner || isRefusal(runner)) {
		return [tournament, runner].find(isRefusal) as Refusal;
	}

	const {members: _, ...entrance} = await viewEntrance(context, id);
	const ids = runner.tournament.entrants.filter(({state}) => state !== 'withdrawn').map(({player}) => player);
	const names = await context.storage.names.namesOf(ids);
	return {
		...entrance,
		name,
		tournament,
		pin: tournament.takesEntries ? entrance.pin : undefined,
		terms: describeTournamentTerms(tournament),
		phase: ({open: 'waiting', running: 'playing', finished: 'over'} as const)[tournament.stage],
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

/** The same in lines, for where there is no terminal. */
export function printProjector({
	pin,
	webAddress,
	sshCommand,
	name,
	terms,
	phase,
	rows,
	tournament,
}: ProjectorView): string[] {
	const state = {waiting: 'waiting to start', playing: 'under way', over: 'over'}[phase];
	return [
		...(pin && !pin.isLocked && phase !== 'over'
			? [
					`PIN: ${pin.digits}`,
					...(webAddress ? [`Address: ${webAddress}`] : []),
					...(sshCommand ? [`SSH: ${sshCommand}`] : []),
				]
			: []),
		`${name}: ${terms}, ${state}.`,
		...inColumns(
			tournament && phase !== 'waiting'
				? tournament.standings.map(({rank, name: player, points}) => [`${rank}.`, player, String(points)])
				: rows.map(({rank, name: pupil, mark}) => [
						rank === undefined ? '-' : `${rank}.`,
						pupil,
						mark?.toFixed(1) ?? '',
					]),
		),
	];
}
