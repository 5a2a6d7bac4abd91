import {count} from '../../engine/notation.ts';
import {idAlphabet, randomText} from '../../engine/random.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {titleOf} from '../../engine/setup.ts';
import {deal} from '../../host/dealing.ts';
import {parseName} from '../../play/names.ts';
import {isOpen} from '../../scoring/events.ts';
import {inColumns} from '../columns.ts';
import {parseDeadline, printDeadline} from '../deadline.ts';
import {type Clerks, type Office, say} from '../office.ts';
import type {Report} from '../orders.ts';

async function zoneOf({gate}: Office): Promise<string> {
	return (await gate.storage('club')).timeZone ?? 'UTC';
}

export const events: Clerks<'event create' | 'event list' | 'event close'> = {
	async 'event create'(office, {games, rules, ...typed}): Promise<Report | Refusal> {
		const {club, lobby, resources} = office.host;
		const {clock, dayOf, random, solver} = resources;
		const zone = await zoneOf(office);
		const [name, until] = [parseName(typed.name), parseDeadline(typed.until, zone, dayOf)];
		if (isRefusal(name) || isRefusal(until)) {
			return isRefusal(name) ? name : (until as Refusal);
		}

		const closing = printDeadline(zone, until);
		const problem = isOpen({until}, clock.now())
			? await deal(rules, random, solver())
			: refuse(`The deadline, ${closing}, has passed`);
		if (isRefusal(problem) || !isRefusal(club.event(name))) {
			return isRefusal(problem) ? problem : refuse(`There is an event called ${name} already`);
		}

		club.show(
			await office.gate.storage('keepEvent', {
				id: randomText(random, idAlphabet, 8),
				name,
				rules,
				games,
				until,
			}),
		);
		const terms = `${count(games, 'game')} of ${titleOf(rules)}, until ${closing}`;
		lobby?.tellAll(`The event ${name} is open: ${terms}.`);
		return say(`The event ${name} is open: ${terms}.`);
	},

	async 'event close'({host: {club, lobby, resources}, gate}, {name}): Promise<Report | Refusal> {
		const event = club.event(name);
		const now = resources.clock.now();
		if (isRefusal(event) || !isOpen(event, now)) {
			return isRefusal(event) ? event : say(`The event ${event.name} had closed already.`);
		}

		club.show(await gate.storage('keepEvent', {...event, until: now}));
		lobby?.tellAll(`The event ${event.name} has closed.`);
		return say(`The event ${event.name} has closed.`);
	},

	async 'event list'(office): Promise<Report> {
		const {club, resources} = office.host;
		const zone = await zoneOf(office);
		const rows = await Promise.all(
			club.view.events.map(async (event) => ({
				name: event.name,
				mode: event.rules.key,
				games: event.games,
				until: new Date(event.until).toISOString(),
				open: isOpen(event, resources.clock.now()),
				players: (await office.gate.storage('entrants', event.id)).length,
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
			sheet: {columns: ['name', 'mode', 'games', 'until', 'open', 'players'], rows},
		};
	},
};
