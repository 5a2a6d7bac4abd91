import {count} from '../../engine/notation/notation.ts';
import {idAlphabet, randomText} from '../../engine/random/random.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import {deal} from '../../host/games/new-game.ts';
import {inColumns} from '../../common/columns.ts';
import {parseName} from '../../common/player-names.ts';
import {type ClubEvent, isOpen} from '../../scoring/events.ts';
import {parseDeadline, printDeadline} from '../deadline.ts';
import {type Clerks, type Office, say} from '../context.ts';
import type {Report} from '../orders.ts';

async function zoneOf({gate}: Office): Promise<string> {
	return (await gate.storage('club')).timeZone ?? 'UTC';
}

async function readDeadline(
	office: Office,
	text: string,
): Promise<{until: number; closing: string} | Refusal> {
	const {clock} = office.host.resources;
	const zone = await zoneOf(office);
	const until = parseDeadline(text, zone);
	if (isRefusal(until)) {
		return until;
	}

	const closing = printDeadline(zone, until);
	return isOpen({until}, clock.now()) ? {until, closing} : refuse(`The deadline, ${closing}, has passed`);
}

async function open({host, gate}: Office, event: ClubEvent, closing: string): Promise<Report> {
	const {name, games, rules} = event;
	const sentence = `The event ${name} is open: ${count(games, 'game')} of ${titleOf(rules)}, until ${closing}.`;
	host.club.show(await gate.storage('keepEvent', event));
	host.lobby?.tellAll(sentence);
	return say(sentence);
}

export const events: Clerks<'event create' | 'event extend' | 'event list' | 'event close'> = {
	async 'event create'(office, {games, rules, ...typed}): Promise<Report | Refusal> {
		const {club, resources} = office.host;
		const [name, deadline] = [parseName(typed.name), await readDeadline(office, typed.until)];
		if (isRefusal(name) || isRefusal(deadline)) {
			return isRefusal(name) ? name : (deadline as Refusal);
		}

		const dealt = await deal(rules, resources.random, resources.solver());
		if (isRefusal(dealt) || !isRefusal(club.event(name))) {
			return isRefusal(dealt) ? dealt : refuse(`There is an event called ${name} already`);
		}

		const id = randomText(resources.random, idAlphabet, 8);
		return open(office, {id, name, rules, games, until: deadline.until}, deadline.closing);
	},

	async 'event extend'(office, {name, until}): Promise<Report | Refusal> {
		const [event, deadline] = [office.host.club.event(name), await readDeadline(office, until)];
		if (isRefusal(event) || isRefusal(deadline)) {
			return isRefusal(event) ? event : (deadline as Refusal);
		}

		return open(office, {...event, until: deadline.until}, deadline.closing);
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
