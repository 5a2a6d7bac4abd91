import {tidy} from '../../engine/notation/notation.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {Answer} from '../../protocol/commands.ts';
import type {chatCommands} from '../../protocol/lobby/commands.ts';
import type {ServerStorage} from '../../storage/storage.ts';
import {type Handlers, revealsSecret} from '../context.ts';
import {storageCause} from '../resources.ts';
import type {Lobby} from './lobby.ts';
import {mutesOf, type Speaker} from './mutes.ts';

export const noLobby = refuse('Only a server has a lobby');

/** Somebody who is online, or else who has an account. */
async function findSpeaker(
	lobby: Lobby,
	storage: ServerStorage,
	typed: string,
): Promise<(Speaker & {id?: string}) | Refusal> {
	const online = lobby.presence.find(typed);
	const stored = isRefusal(online) ? await storage.names.playerNamed(tidy(typed)) : undefined;
	return stored ? {id: stored.id, handle: stored.id, view: {name: stored.name}} : online;
}

export const chatHandlers: Handlers<typeof chatCommands> = {
	who: ({offers: {lobby}}) => lobby?.presence.read() ?? noLobby,

	async say({connection, services, offers: {lobby}}, {text, game}): Promise<Answer<'say'>> {
		if (!lobby) {
			return noLobby;
		}

		return (await revealsSecret({services}, text))
			? refuse('That looks like a pass, so it was not sent')
			: lobby.chat.say(connection, text, game);
	},

	async followLobby({connection, offers: {lobby}}, {isFollowing}): Promise<Answer<'followLobby'>> {
		await (isFollowing ? lobby?.presence.follow(connection) : lobby?.presence.unfollow(connection));
		return lobby ? undefined : noLobby;
	},

	async mute(
		{connection: {player, serverStorage: storage}, offers: {lobby}},
		{isMuted, name},
	): Promise<Answer<'mute'>> {
		if (!lobby || !storage) {
			return noLobby;
		}

		const speaker = name === undefined ? undefined : await findSpeaker(lobby, storage, name);
		if (isRefusal(speaker) || speaker?.handle === player.handle) {
			return isRefusal(speaker) ? speaker : refuse('That is your own name');
		}

		mutesOf(player).set(isMuted, speaker);
		player.update({mutes: mutesOf(player).view});
		const isLasting = player.id !== undefined && (!speaker || speaker.id !== undefined);
		return isLasting
			? storage.mutes.setMuted(player.id, isMuted, speaker?.id).then(
					() => undefined,
					(error: unknown) => refuse(`Changed for now, but not saved: ${storageCause(error)}`, 'not-saved'),
				)
			: undefined;
	},
};
