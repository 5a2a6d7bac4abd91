import * as z from 'zod/mini';
import type {Fields, ValuesOf} from '../../common/definition.ts';
import {identifier, rules, text, whole} from '../../common/schemas.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {storageCause} from '../../host/resources.ts';
import type {AdminContext, OrderDefinition} from '../context.ts';
import {namedOrder, noFields, notRunning, order} from '../context.ts';
import {longestLessonMinutes} from '../lesson-limits.ts';
import type {Competition} from '../lessons/pins.ts';
import {findCompetition, makePin, readPins} from '../lessons/pins.ts';
import {printProjector, viewEvent, viewTournament} from '../lessons/projector.ts';
import {mostEventGames} from '../limits.ts';
import type {Report} from '../report.ts';
import {takeBackChat} from './chat.ts';
import {newEvent} from './events.ts';

/** A lesson that is never started closes by itself after this many hours. */
const waitingHours = 12;

async function project(
	context: AdminContext,
	name: string,
	warnings: readonly string[] = [],
): Promise<Report | Refusal> {
	const competition = await findCompetition(context.host, name);
	const event = context.host.serverSetup.event(name);
	const projector = isRefusal(competition)
		? competition
		: await (isRefusal(event) ? viewTournament(context, competition) : viewEvent(context, event));
	return isRefusal(projector) ? projector : {projector, warnings, lines: printProjector(projector)};
}

/** Defines an order about an event or a tournament, which answers with what the projector then shows. */
function projectorOrder<Of extends Fields>(
	fields: () => Of,
	run: (context: AdminContext, competition: Competition, given: ValuesOf<Of>) => Promise<Refusal | undefined>,
): OrderDefinition<Of & {name: z.ZodMiniString}> {
	return namedOrder(
		fields,
		({host}, name) => findCompetition(host, name),
		async (context, competition, given) =>
			(await run(context, competition, given)) ?? project(context, competition.name),
	);
}

export const lessonOrders = {
	lesson: order(
		() => ({
			name: text(),
			games: whole(1, mostEventGames),
			minutes: whole(1, longestLessonMinutes),
			rules: rules(),
			waits: z.boolean(),
		}),
		async (context, {name, games, minutes, rules, waits}) => {
			const {host, accounts} = context;
			if (!accounts.server) {
				return refuse(`${notRunning}; start it with "battleship serve --host 0.0.0.0 --web-port 8080"`);
			}

			const until = host.resources.clock.now() + (waits ? waitingHours * 60 : minutes) * 60_000;
			const event = await newEvent(context, {
				name,
				games,
				rules,
				until,
				minutes: waits ? minutes : undefined,
			});
			if (isRefusal(event)) {
				return event;
			}

			const pin = await makePin(host.resources.random, accounts.storage, {type: 'event', id: event.id});
			host.serverSetup.show(await accounts.storage('keepEvent', event, pin));
			const noBrowser = 'The server has no --web-port, so pupils can come in only over SSH.';
			return project(context, event.name, host.resources.waysIn?.webAddress === undefined ? [noBrowser] : []);
		},
	),

	projector: projectorOrder(noFields, async () => undefined),

	'lesson start': projectorOrder(noFields, async ({host, accounts}, {id}) => {
		const event = host.serverSetup.view.events.find((other) => other.id === id);
		if (event?.minutes === undefined) {
			return refuse('It has started already');
		}

		const until = host.resources.clock.now() + event.minutes * 60_000;
		return void host.serverSetup.show(
			await accounts.storage('keepEvent', {...event, until, minutes: undefined}),
		);
	}),

	pin: projectorOrder(
		() => ({lock: z.boolean()}),
		async ({host, accounts: {storage}}, competition, {lock}) => {
			if (!competition.isOpen) {
				return refuse(`${competition.name} takes no more players`);
			}

			const pin =
				(await readPins(storage)).find(({id}) => id === competition.id) ??
				(await makePin(host.resources.random, storage, competition));
			return void (await storage('keepPin', {...pin, isLocked: lock}));
		},
	),

	'lesson remove': projectorOrder(
		() => ({player: identifier()}),
		async ({host, accounts}, competition, {player}) => {
			const {storage, server} = accounts;
			const pin = (await readPins(storage)).find(({id}) => id === competition.id);
			if (!pin) {
				return refuse('It has no PIN, so nobody can be removed here; use "admin kick" or "admin ban"');
			}

			const [name = ''] = await storage('namesOf', [player]);
			await storage('changePinMember', pin.id, {player, isRemoved: true});
			takeBackChat(host, {id: player, name});
			await server?.dismiss((user) =>
				user.player === player ? `You have been removed from ${competition.name}.` : undefined,
			);
			if (pin.members.some((member) => member.player === player && member.isNew)) {
				await storage('retireNickname', player).catch(storageCause);
			}

			return undefined;
		},
	),
};
