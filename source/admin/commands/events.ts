import {inColumns} from '../../common/columns.ts';
import {parseName} from '../../common/player-names.ts';
import {count} from '../../engine/notation/notation.ts';
import {idAlphabet, randomText} from '../../engine/random/random.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import {deal} from '../../host/games/new-game.ts';
import {isOpen, type TimedEvent} from '../../scoring/events.ts';
import {type AdminContext, type OrderHandlers, say} from '../context.ts';
import {parseDeadline, printDeadline} from '../deadline.ts';
import type {Report} from '../orders.ts';

async function zoneOf({accounts}: AdminContext): Promise<string> {
	return (await accounts.storage('serverSetup')).timeZone ?? 'UTC';
}

async function readDeadline(
	context: AdminContext,
	text: string,
): Promise<{until: number; closing: string} | Refusal> {
	const {clock} = context.host.resources;
	const zone = await zoneOf(context);
	const until = parseDeadline(text, zone);
	if (isRefusal(until)) {
		return until;
	}

	const closing = printDeadline(zone, until);
	return isOpen({until}, clock.now()) ? {until, closing} : refuse(`The deadline, ${closing}, has passed`);
}

async function open({host, accounts}: AdminContext, event: TimedEvent, closing: string): Promise<Report> {
	const {name, games, rules} = event;
	const sentence = `The event ${name} is open: ${count(games, 'game')} of ${titleOf(rules)}, until ${closing}.`;
	host.serverSetup.show(await accounts.storage('keepEvent', event));
	host.lobby?.tellAll(sentence);
	return say(sentence);
}

export const events: OrderHandlers<'event create' | 'event extend' | 'event list' | 'event close'> = {
	async 'event create'(context, {games, rules, ...typed}): Promise<Report | Refusal> {
		const {serverSetup, resources} = context.host;
		const [name, deadline] = [parseName(typed.name), await readDeadline(context, typed.until)];
		if (isRefusal(name) || isRefusal(deadline)) {
			return isRefusal(name) ? name : (deadline as Refusal);
		}

		const dealt = await deal(rules, resources.random, resources.solver());
		if (isRefusal(dealt) || !isRefusal(serverSetup.event(name))) {
			return isRefusal(dealt) ? dealt : refuse(`There is an event called ${name} already`);
		}

		const id = randomText(resources.random, idAlphabet, 8);
		return open(context, {id, name, rules, games, until: deadline.until}, deadline.closing);
	},

	async 'event extend'(context, {name, until}): Promise<Report | Refusal> {
		const [event, deadline] = [context.host.serverSetup.event(name), await readDeadline(context, until)];
		if (isRefusal(event) || isRefusal(deadline)) {
			return isRefusal(event) ? event : (deadline as Refusal);
		}

		return open(context, {...event, until: deadline.until}, deadline.closing);
	},

	async 'event close'({host: {serverSetup, lobby, resources}, accounts}, {name}): Promise<Report | Refusal> {
		const event = serverSetup.event(name);
		const now = resources.clock.now();
		if (isRefusal(event) || !isOpen(event, now)) {
			return isRefusal(event) ? event : say(`The event ${event.name} had closed already.`);
		}

		serverSetup.show(await accounts.storage('keepEvent', {...event, until: now}));
		lobby?.tellAll(`The event ${event.name} has closed.`);
		return say(`The event ${event.name} has closed.`);
	},

	async 'event list'(context): Promise<Report> {
		const {serverSetup, resources} = context.host;
		const zone = await zoneOf(context);
		const rows = await Promise.all(
			serverSetup.view.events.map(async (event) => ({
				name: event.name,
				mode: event.rules.key,
				games: event.games,
				until: new Date(event.until).toISOString(),
				open: isOpen(event, resources.clock.now()),
				players: (await context.accounts.storage('entrants', event.id)).length,
			})),
		);
		const lines = rows.map(({name, mode, games, until, open, players}) => [
			name,
			`${count(games, 'game')} of ${mode}`,
			`${open ? 'open until' : 'closed at'} ${printDeadline(zone, Date.parse(until))}`,
			count(players, 'player'),
		]);
		return {
			lines: rows.length === 0 ? ['There is no event.'] : inColumns(lines),
			table: {columns: ['name', 'mode', 'games', 'until', 'open', 'players'], rows},
		};
	},
};
