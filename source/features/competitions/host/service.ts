import type {Refusal} from '../../../engine/refusal.ts';
import type {Player} from '../../../host/accounts/player.ts';
import type {HostParts, Service} from '../../../host/context.ts';
import {localPlayer} from '../../../scoring/scores.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {eventCommands, tournamentCommands} from '../protocol/commands.ts';
import {isOpen} from '../scoring/marks.ts';
import {Competitions} from './competitions.ts';
import {eventHandlers, openEvent} from './event-handlers.ts';
import {Events} from './events.ts';
import {PinDoors} from './pin-doors.ts';
import {Pins} from './pins.ts';
import {Skills} from './skills.ts';
import {Timekeeper} from './timekeeper.ts';
import {tournamentHandlers} from './tournaments/handlers.ts';
import {Tournaments} from './tournaments/tournaments.ts';

export default function startCompetitions(host: HostParts<ServerStorage>): Service<ServerStorage> {
	const {resources, players, games, offers} = host;
	if (!offers.lobby) {
		throw new Error('Tournaments need the duels');
	}

	const pins = new Pins(host);
	const events = new Events(host, pins);
	const skills = new Skills(host);
	const tournaments = new Tournaments(resources, {players, pins, duels: offers.lobby.arranged});
	const competitions = new Competitions(host, events, tournaments, pins);
	const timekeeper = new Timekeeper(host, competitions);
	offers.doors?.add(new PinDoors(host, competitions));
	function showAgain(player: Player | undefined): void {
		player?.update({events: events.shownTo(player), tournaments: tournaments.viewFor(player)});
	}

	offers.classes.addBelongings(async () => [
		...events.all,
		...(await tournaments.all()).map(({tournament}) => tournament),
	]);
	offers.classes.watch(() => players.forEach(showAgain));
	pins.lastChanged.subscribe(() =>
		showAgain([...players.values()].find(({id}) => id === pins.lastChanged.get()?.player)),
	);
	games.setters.set('event', {
		currentKind: (record) => events.withDeadline(record),
		isWithheld: ({id}, kind): boolean =>
			kind.type === 'event' && pins.memberOf(kind.event, id)?.isRemoved === true,
		openNext: async (connection, kind): Promise<Refusal | undefined> =>
			kind.type === 'event' ? openEvent({...host, connection}, kind.event) : undefined,
	});
	return {
		commands: {...eventCommands, ...tournamentCommands},
		handlers: {...eventHandlers, ...tournamentHandlers},
		offers: {competitions, skills},
		load: (): Promise<void> => events.load(),
		async restore(): Promise<void> {
			await timekeeper.restore();
			await events.upgradeOpen();
			await tournaments.restore();
		},
		async warmUp(): Promise<void> {
			const now = host.resources.clock.now();
			for (const event of events.all.filter((each) => isOpen(each, now))) {
				await host.storage.events.standings(event, localPlayer, now);
			}
		},
		gameEnded: (record): void => skills.prepare(record),
		listening: (): Promise<void> => events.keepTimeZone(),
		arrive(connection): void {
			connection.update({events: events.shownTo(connection.player)});
			tournaments.arrive(connection);
		},
		isAwaited: (player): boolean =>
			tournaments.isPlayingLive(player) ||
			events.all.some((event) => competitions.ofEvent(event).isInRoom && pins.isIn(event, player)),
		whyNameIsFixed: (player): Promise<Refusal | undefined> => competitions.whyNameIsFixed(player),
		async followDirectory(): Promise<void> {
			await events.load();
			await tournaments.catchUp();
		},
		followNames: (): Promise<void> => tournaments.refreshNames(),
		close(): void {
			skills.close();
			timekeeper.close();
			tournaments.close();
		},
	};
}
