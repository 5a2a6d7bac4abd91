import type * as z from 'zod/mini';
import {inColumns} from '../../common/columns.ts';
import type {Fields, ValuesOf} from '../../common/definition.ts';
import {parseName} from '../../common/player-names.ts';
import {rules, text, whole} from '../../common/schemas.ts';
import {count} from '../../engine/notation/notation.ts';
import {idAlphabet, randomText} from '../../engine/random/random.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {printable, titleOf} from '../../engine/rules/setup.ts';
import {deal} from '../../host/games/new-game.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import {isOpen} from '../../scoring/events.ts';
import type {AdminContext, OrderDefinition} from '../context.ts';
import {namedOrder, noFields, order} from '../context.ts';
import {dependsOnZone, parseDeadline, printDeadline} from '../deadline.ts';
import {findCompetition} from '../lessons/pins.ts';
import {mostEventGames} from '../limits.ts';
import type {Report, Row} from '../report.ts';
import {say} from '../report.ts';
import {sayDeleted} from './restore.ts';

export type Deadline = Pick<TimedEvent, 'until' | 'typedUntil' | 'isClosed'>;

export async function readDeadline(
	{host, accounts}: AdminContext,
	typed: string,
): Promise<Deadline | Refusal> {
	const now = host.resources.clock.now();
	const {timeZone = 'UTC'} = host.resources;
	const hasStarted = (await accounts.storage('serverSetup')).timeZone !== undefined;
	const until = parseDeadline(typed, timeZone, now);
	if (isRefusal(until)) {
		return until;
	}

	if (until <= now) {
		return refuse(`The deadline, ${printDeadline(timeZone, until)}, has passed`);
	}

	return {
		until,
		isClosed: undefined,
		typedUntil: !hasStarted && dependsOnZone(typed) ? printable(typed) : undefined,
	};
}

function describeDeadline({host}: AdminContext, {until}: TimedEvent): string {
	return printDeadline(host.resources.timeZone ?? 'UTC', until);
}

function keep({host, accounts}: AdminContext, event: TimedEvent): Promise<string[]> {
	return accounts.change(async (storage) => host.serverSetup.show(await storage('keepEvent', event)));
}

async function open(context: AdminContext, event: TimedEvent): Promise<Report> {
	const {name, games, rules, typedUntil} = event;
	const sentence = `The event ${name} is open: ${count(games, 'game')} of ${titleOf(rules)}, until ${describeDeadline(context, event)}.`;
	const warnings = await keep(context, event);
	context.host.offers.lobby?.tellAll(sentence);
	const zoneNote =
		'No server has started yet. At its first start, the deadline is read again in its --time-zone.';
	return {lines: [sentence], warnings: typedUntil === undefined ? warnings : [...warnings, zoneNote]};
}

/** Defines an order about the event that its `name` field names. */
function eventOrder<Of extends Fields>(
	fields: () => Of,
	run: (context: AdminContext, event: TimedEvent, given: ValuesOf<Of>) => Promise<Report | Refusal>,
): OrderDefinition<Of & {name: z.ZodMiniString}> {
	return namedOrder(fields, ({host}, name) => host.serverSetup.event(name), run);
}

/** Checks the name and the rules of an event that is to be made, and gives it an id. */
export async function newEvent(
	{host}: AdminContext,
	wanted: Omit<TimedEvent, 'id'>,
): Promise<TimedEvent | Refusal> {
	const {random, solver} = host.resources;
	const name = parseName(wanted.name);
	const problem = [name, await deal(wanted.rules, random, solver())].find(isRefusal);
	if (problem || isRefusal(name)) {
		return problem as Refusal;
	}

	return isRefusal(await findCompetition(host, name))
		? {...wanted, name, id: randomText(random, idAlphabet, 8)}
		: refuse(`There is an event or a tournament called ${name} already`);
}

export const eventOrders = {
	'event create': order(
		() => ({name: text(), games: whole(1, mostEventGames), until: text(), rules: rules()}),
		async (context, {name, games, rules, until}) => {
			const deadline = await readDeadline(context, until);
			const event = isRefusal(deadline)
				? deadline
				: await newEvent(context, {name, games, rules, ...deadline});
			return isRefusal(event) ? event : open(context, event);
		},
	),

	'event extend': eventOrder(
		() => ({until: text()}),
		async (context, event, {until}) => {
			const deadline = await readDeadline(context, until);
			return isRefusal(deadline) ? deadline : open(context, {...event, ...deadline, minutes: undefined});
		},
	),

	'event close': eventOrder(noFields, async (context, event) => {
		const {
			resources,
			offers: {lobby},
		} = context.host;
		if (!isOpen(event, resources.clock.now())) {
			return say(`The event ${event.name} had closed already.`);
		}

		// A game that has ended must count, even if the clock has been set back since.
		const times = (await context.accounts.storage('entrants', event.id)).flatMap(({attempts}) =>
			attempts.map(({time}) => time),
		);
		const until = times
			.filter((time) => time <= event.until)
			.reduce((latest, time) => Math.max(latest, time), resources.clock.now());
		const warnings = await keep(context, {
			...event,
			until,
			isClosed: true,
			minutes: undefined,
			typedUntil: undefined,
		});
		lobby?.tellAll(`The event ${event.name} has closed.`);
		return {warnings, lines: [`The event ${event.name} has closed.`]};
	}),

	'event delete': eventOrder(noFields, async ({host, accounts}, {id, name}) => {
		host.serverSetup.show(await accounts.storage('deleteCompetition', {type: 'event', id, name}));
		return sayDeleted('event', name);
	}),

	'event list': order(noFields, async (context) => {
		const {serverSetup, resources} = context.host;
		const [rows, lines]: [Row[], string[][]] = [[], []];
		for (const event of serverSetup.view.events) {
			const {
				name,
				games,
				rules: {key: mode},
			} = event;
			const open = isOpen(event, resources.clock.now());
			const players = (await context.accounts.storage('entrants', event.id)).length;
			rows.push({name, mode, games, until: new Date(event.until).toISOString(), open, players});
			lines.push([
				name,
				`${count(games, 'game')} of ${mode}`,
				`${open ? 'open until' : 'closed at'} ${describeDeadline(context, event)}`,
				count(players, 'player'),
			]);
		}

		return {
			lines: rows.length === 0 ? ['There is no event.'] : inColumns(lines),
			table: {columns: ['name', 'mode', 'games', 'until', 'open', 'players'], rows},
		};
	}),
};
