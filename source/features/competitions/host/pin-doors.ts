import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {HostParts} from '../../../host/context.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {Door, DoorSource} from '../../accounts/feature.ts';
import type {Pin} from '../store/club-file.ts';
import type {Competition} from './competitions.ts';

/** So that one PIN cannot fill the disk with accounts. */
const mostPerPin = 500;

function doorOf({storage}: HostParts<ServerStorage>, pin: Pin, competition: Competition): Door {
	return {
		name: competition.name,
		whyFull: () => (pin.members.length < mostPerPin ? undefined : refuse('That PIN lets nobody else in')),
		async enter(player, isNew): Promise<Refusal | undefined> {
			await storage.competitions.changePinMember(pin.id, {player, ...(isNew && {isNew})});
			return competition.enter?.(player);
		},
		leadIn: async (context, newPass) =>
			(await import('../commands/lead-in.ts')).leadIn(competition, context, newPass),
	};
}

/** Each open PIN is a door into its competition. */
export function pinDoors(host: HostParts<ServerStorage>): DoorSource {
	return {
		async find(code): Promise<Door | undefined> {
			const found = (await host.offers.competitions.openPins()).find(({pin}) => pin.digits === code);
			return found && doorOf(host, found.pin, found.competition);
		},
		isAnyOpen: async (): Promise<boolean> => (await host.offers.competitions.openPins()).length > 0,
	};
}
