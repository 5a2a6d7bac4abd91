import {type Competition, openPins} from '../../admin/lessons/pins.ts';
import {runGame} from '../../cli/commands/game.ts';
import {printLines} from '../../cli/io/output.ts';
import {showScreen} from '../../cli/io/show-screen.ts';
import type {CommandContext} from '../../cli/with-session.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import type {Pin} from '../../storage/server/server-setup.ts';
import {waitingRoom} from '../../ui/screens/events/waiting-room.tsx';
import {tournamentScreen} from '../../ui/screens/tournaments/entry.tsx';
import type {Door, DoorSource} from '../accounts/feature.ts';
import {describeNewPass} from '../accounts/sign-in.ts';

/** So that one PIN cannot fill the disk with accounts. */
const mostPerPin = 500;

function leadIn({type, name}: Competition, context: CommandContext, newPass?: string): Promise<number> {
	const greeting = newPass && describeNewPass(newPass);
	if (!context.terminal) {
		printLines(context.stdio, greeting ? [greeting] : []);
		return runGame(context, {type: type === 'event' ? 'openEvent' : 'joinTournament', name});
	}

	const start =
		type === 'event' ? {above: waitingRoom(name, newPass)} : {above: tournamentScreen(name), greeting};
	return showScreen(context, context.terminal, start);
}

function doorOf({storage}: Host, pin: Pin, competition: Competition): Door {
	return {
		name: competition.name,
		whyFull: () => (pin.members.length < mostPerPin ? undefined : refuse('That PIN lets nobody else in')),
		async enter(player, isNew): Promise<Refusal | undefined> {
			await storage.competitions.changePinMember(pin.id, {player, ...(isNew && {isNew})});
			return competition.enter(player);
		},
		leadIn: (context, newPass) => leadIn(competition, context, newPass),
	};
}

/** Each open PIN is a door into its competition. */
export function pinDoors(host: Host): DoorSource {
	return {
		async find(code): Promise<Door | undefined> {
			const found = (await openPins(host, host.storage)).find(({pin}) => pin.digits === code);
			return found && doorOf(host, found.pin, found.competition);
		},
		isAnyOpen: async (): Promise<boolean> => (await openPins(host, host.storage)).length > 0,
	};
}
