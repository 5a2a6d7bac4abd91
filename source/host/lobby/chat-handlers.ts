import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {Answer} from '../../protocol/commands.ts';
import type {chatCommands} from '../../protocol/lobby/commands.ts';
import type {Handlers} from '../context.ts';

export const noLobby = refuse('Only a server has a lobby');

export const chatHandlers: Handlers<typeof chatCommands> = {
	who: ({lobby}) => lobby?.presence.read() ?? noLobby,
	say: ({connection, lobby}, {text, game}) => (lobby ? lobby.chat.say(connection, text, game) : noLobby),

	async followLobby({connection, lobby}, {isFollowing}): Promise<Answer<'followLobby'>> {
		await (isFollowing ? lobby?.presence.follow(connection) : lobby?.presence.unfollow(connection));
		return lobby ? undefined : noLobby;
	},

	mute({connection: {player}, lobby}, {isMuted, name}): Answer<'mute'> {
		const speaker = lobby ? (name === undefined ? undefined : lobby.presence.find(name)) : noLobby;
		if (isRefusal(speaker) || speaker === player) {
			return isRefusal(speaker) ? speaker : refuse('That is your own name');
		}

		player.mutes.set(isMuted, speaker);
		player.update({mutes: player.mutes.view});
		return undefined;
	},
};
