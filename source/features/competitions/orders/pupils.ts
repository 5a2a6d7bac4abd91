// What the teacher does about one pupil, from the projector.
import type {AdminContext} from '../../../admin/context.ts';
import {nameChoices} from '../../../common/player-names.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import {renamePlayer} from '../../../host/accounts/renaming.ts';
import type {Host} from '../../../host/host.ts';
import {storageCause} from '../../../host/resources.ts';
import type {Competition} from '../host/competition.ts';

/** An account that the PIN made also loses its pass and its nickname. Its games stay, so that this can be undone. */
export async function removePupil(
	{host, storage, server}: AdminContext,
	competition: Competition,
	player: string,
): Promise<Refusal | undefined> {
	const {pins} = host.offers.competitions;
	if (!pins.of(competition)) {
		return refuse('It has no PIN, so nobody can be removed here; use "admin kick" or "admin ban"');
	}

	const [name = player] = await storage.names.namesOf([player]);
	const refusal = await competition.withdraw?.(player);
	if (refusal) {
		return refusal;
	}

	await pins.changeMember(competition, {player, isRemoved: true, removedName: name});
	pins.dropReturnCode(player);
	host.silence({id: player, name});
	await server?.dismiss((user) =>
		user.player === player ? `You have been removed from ${competition.name}.` : undefined,
	);
	if (pins.memberOf(competition, player)?.isNew) {
		await storage.passes.retireNickname(player).catch(storageCause);
	}

	host.players.broadcast({}, [{type: 'scoresChanged'}]);
	return undefined;
}

/** Brings back the pupil who was removed last, with their games. */
export async function undoRemoval(
	{host}: AdminContext,
	competition: Competition,
): Promise<Refusal | undefined> {
	const {pins} = host.offers.competitions;
	const member = pins.of(competition)?.members.findLast(({isRemoved}) => isRemoved);
	if (!member) {
		return refuse('Nobody has been removed');
	}

	const {player, isNew, removedName} = member;
	const refusal = await competition.enter?.(player, {byAdmin: true});
	if (refusal) {
		return refusal;
	}

	await pins.changeMember(competition, {player, isRemoved: undefined, removedName: undefined});
	host.players.broadcast({}, [{type: 'scoresChanged'}]);
	if (isNew) {
		await renamePlayer(host, player, nameChoices(removedName ?? 'pupil', player));
		pins.makeReturnCode(competition, player);
	}

	return undefined;
}

/** The whole room sees the code, so it opens no account that is older than the PIN. */
export function letBackIn(host: Host, competition: Competition, player: string): Refusal | undefined {
	const {pins} = host.offers.competitions;
	if (!pins.isIn(competition, player) || !pins.memberOf(competition, player)?.isNew) {
		return refuse('This pupil signs in with a pass or a key of their own; "admin pass" gives a new pass');
	}

	pins.makeReturnCode(competition, player);
	return undefined;
}
