import * as z from 'zod/mini';
import {text} from '../../common/schemas.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import type {Somebody} from '../accounts/find-player.ts';
import {findPerson} from '../accounts/find-player.ts';
import type {AdminContext} from '../context.ts';
import {notRunning, order} from '../context.ts';
import type {Report} from '../report.ts';
import {say} from '../report.ts';

/** Takes somebody's lines of chat off every screen. */
export function takeBackChat({players, offers: {lobby}}: Host, person: Somebody): void {
	players.broadcast({}, [{type: 'chatTakenBack', names: lobby?.chat.namesOf(person) ?? []}]);
}

async function setMuted(context: AdminContext, typed: string, isMuted: boolean): Promise<Report | Refusal> {
	const {host, accounts} = context;
	const person = await findPerson(context, typed);
	if (isRefusal(person)) {
		return person;
	}

	// A guest is muted by name, for as long as the server runs.
	const {id, name} = person;
	const warnings =
		id === undefined ? [] : await accounts.change((storage) => storage('setPenalty', 'muted', id, isMuted));
	if (id === undefined) {
		host.offers.lobby?.chat.setGuestMuted(name, isMuted);
	}

	if (isMuted) {
		takeBackChat(host, person);
	}

	return {
		warnings,
		lines: [isMuted ? `${name} is muted, and their lines are off every screen.` : `${name} can chat again.`],
	};
}

export const chatOrders = {
	mute: order(
		() => ({name: text()}),
		(context, {name}) => setMuted(context, name, true),
	),
	unmute: order(
		() => ({name: text()}),
		(context, {name}) => setMuted(context, name, false),
	),

	chat: order(
		() => ({turn: z.optional(z.enum(['on', 'off']))}),
		async (
			{
				host: {
					offers: {lobby},
				},
				accounts,
			},
			{turn},
		) => {
			if (turn) {
				await accounts.storage('changeSettings', {chat: turn === 'on'});
				if (lobby) {
					lobby.chat.isOff = turn === 'off';
					lobby.announce();
				}

				return say(`Chat is ${turn}.`);
			}

			if (!lobby || !accounts.server) {
				return refuse(`${notRunning}, and chat is kept only in its memory`);
			}

			const rows = lobby.chat.history.map(({time, name, game, text}) => ({
				time: new Date(time).toISOString(),
				name,
				game: game ?? null,
				text,
			}));
			const lines = rows.map(
				({time, name, game, text}) =>
					`${time} ${game ? `duel ${game}` : 'lobby'} ${JSON.stringify(name)}: ${text}`,
			);
			return {
				lines: lines.length > 0 ? lines : ['Nobody has said anything.'],
				table: {columns: ['time', 'name', 'game', 'text'], rows},
			};
		},
	),
};
