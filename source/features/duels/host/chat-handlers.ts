import {tidy} from '../../../engine/notation/notation.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {type Handlers, revealsSecret} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import type {Answer} from '../../../protocol/commands.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {chatCommands} from '../protocol.ts';
import type {Lobby} from './lobby.ts';
import {mutesOf, type Speaker} from './mutes.ts';

/** Somebody who is online, or else who has an account. */
async function findSpeaker(lobby: Lobby, storage: ServerStorage, typed: string): Promise<Speaker | Refusal> {
	const online = lobby.presence.find(typed);
	const stored = isRefusal(online) ? await storage.names.playerNamed(tidy(typed)) : undefined;
	return stored ? {handle: stored.id, view: {name: stored.name}} : online;
}

export const chatHandlers: Handlers<typeof chatCommands, ServerStorage> = {
	who: ({offers: {lobby}}) => lobby.presence.read(),

	async say({connection, services, offers: {lobby}}, {text, game}): Promise<Answer<'say'>> {
		return (await revealsSecret({services}, text))
			? refuse('That looks like a pass, so it was not sent')
			: lobby.chat.say(connection, text, game);
	},

	async followLobby({connection, offers: {lobby}}, {isFollowing}): Promise<undefined> {
		if (isFollowing) {
			await lobby.presence.follow(connection);
		} else {
			lobby.presence.unfollow(connection);
		}
	},

	async mute({connection: {player}, storage, offers: {lobby}}, {isMuted, name}): Promise<Answer<'mute'>> {
		const speaker = name === undefined ? undefined : await findSpeaker(lobby, storage, name);
		if (isRefusal(speaker)) {
			return speaker;
		}

		if (speaker?.view.name === player.view.name) {
			return refuse('That is your own name');
		}

		mutesOf(player).set(isMuted, speaker);
		player.update({mutes: mutesOf(player).view});
		try {
			await storage.mutes.setMuted(player.id, isMuted, speaker?.handle);
			return undefined;
		} catch (error) {
			return refuse(`Changed for now, but not saved: ${storageCause(error)}`, 'not-saved');
		}
	},
};
