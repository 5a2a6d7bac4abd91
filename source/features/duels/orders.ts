import {type AdminContext, notRunning} from '../../admin/context.ts';
import type {ExportSource} from '../../admin/exports/source.ts';
import {findPerson} from '../../admin/find-player.ts';
import type {Row} from '../../admin/report.ts';
import {say} from '../../admin/report.ts';
import {optionalArgument} from '../../cli/arguments/fields.ts';
import {asJson} from '../../cli/arguments/options.ts';
import {oneOf} from '../../cli/arguments/value-types.ts';
import {type Answer, nameArgument, type OrderDefinition, order} from '../../cli/orders/order.ts';
import type {OrdersPart} from '../../cli/orders/orders-part.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {ranksOf} from '../../scoring/scores.ts';

async function ladderRows({storage, names}: ExportSource): Promise<Row[]> {
	const players = await storage.ratings.ratedPlayers();
	const ranks = ranksOf(players, ({rating}) => rating);
	return players.map(({player, name, rating, wins, losses}, index) => ({
		rank: ranks[index] ?? null,
		name: names.get(player) ?? name,
		rating,
		wins,
		losses,
	}));
}

async function setMuted(context: AdminContext, typed: string, isMuted: boolean): Promise<Answer> {
	const {host, storage} = context;
	const person = await findPerson(context, typed);
	if (isRefusal(person)) {
		return person;
	}

	const {id, name} = person;
	const warnings = await host.directory.change(() => storage.directory.setPenalty('muted', id, isMuted));
	if (isMuted) {
		host.silence(person);
	}

	return {
		warnings,
		lines: [isMuted ? `${name} is muted, and their lines are off every screen.` : `${name} can chat again.`],
	};
}

const job = 'Chat';

const orders: readonly OrderDefinition[] = [
	order({
		name: 'mute',
		description: "stop a player's chat, and take their lines off every screen",
		job,
		fields: {name: nameArgument},
		run: (context, {name}): Promise<Answer> => setMuted(context, name, true),
	}),

	order({
		name: 'unmute',
		description: 'let them chat again',
		job,
		fields: {name: nameArgument},
		run: (context, {name}): Promise<Answer> => setMuted(context, name, false),
	}),

	order({
		name: 'chat',
		description: 'print the last hundred lines of chat, or turn it off or on',
		job,
		fields: {
			turn: optionalArgument('[off|on]', 'the choice is remembered', oneOf('choice', ['off', 'on'])),
			json: asJson,
		},
		async run({host, storage, server}, {turn}): Promise<Answer> {
			const {lobby} = host.offers;
			if (turn) {
				await storage.admin.changeSettings({chat: turn === 'on'});
				lobby.chat.isOff = turn === 'off';
				lobby.publish();
				return say(`Chat is ${turn}.`);
			}

			if (!server) {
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
	}),
];

const part: OrdersPart = {
	orders,
	tables: [{name: 'ladder', columns: 'rank name rating wins losses', rows: ladderRows}],
};
export default part;
