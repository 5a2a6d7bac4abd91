import type {AdminContext} from '../../../admin/context.ts';
import {findPlayer} from '../../../admin/find-player.ts';
import type {Report, Row} from '../../../admin/report.ts';
import {say} from '../../../admin/report.ts';
import {argument, flag, option, requiredOption} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {rulesField} from '../../../cli/arguments/rule-options.ts';
import {anyText, wholeNumber} from '../../../cli/arguments/value-types.ts';
import {
	type Answer,
	nameArgument,
	type OrderDefinition,
	order,
	ordersAbout,
} from '../../../cli/orders/order.ts';
import {inColumns} from '../../../common/columns.ts';
import {count} from '../../../engine/notation/notation.ts';
import {idAlphabet, randomText} from '../../../engine/random/random.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {defaultMode, modeNames} from '../../../engine/rules/modes.ts';
import {printable, titleOf} from '../../../engine/rules/setup.ts';
import {deal} from '../../../host/games/new-game.ts';
import {dependsOnZone, parseDeadline, printDeadline} from '../deadline.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import {isOpen} from '../scoring/marks.ts';
import {classOption} from './class-option.ts';
import {deleteCompetition} from './restore.ts';

export const mostEventGames = 100;
export const longestLessonMinutes = 24 * 60;

type Deadline = Pick<TimedEvent, 'until' | 'typedUntil' | 'isClosed'>;

async function readDeadline({host, storage}: AdminContext, typed: string): Promise<Deadline | Refusal> {
	const now = host.resources.clock.now();
	const {timeZone = 'UTC'} = host.resources;
	const hasStarted = (await storage.competitions.club()).timeZone !== undefined;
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

function keep({host}: AdminContext, event: TimedEvent): Promise<string[]> {
	// A lesson that is given days has become homework.
	const isShort = event.until - host.resources.clock.now() <= longestLessonMinutes * 60_000;
	const kept = isShort ? event : {...event, isLesson: undefined};
	return host.directory.change(() => host.offers.competitions.events.keep(kept));
}

async function open(context: AdminContext, event: TimedEvent): Promise<Report> {
	const {name, games, rules, typedUntil} = event;
	const sentence = `The event ${name} is open: ${count(games, 'game')} of ${titleOf(rules)}, until ${describeDeadline(context, event)}.`;
	const warnings = await keep(context, event);
	context.host.offers.competitions.announce(event, sentence);
	const zoneNote =
		'No server has started yet. At its first start, the deadline is read again in its --time-zone.';
	return {lines: [sentence], warnings: typedUntil === undefined ? warnings : [...warnings, zoneNote]};
}

/** Checks the name and the rules of a new event, and has `save` keep it. */
export function createEvent(
	{host}: AdminContext,
	className: string | undefined,
	wanted: Omit<TimedEvent, 'id'>,
	save: (event: TimedEvent) => Promise<Answer>,
): Promise<Answer> {
	const {random, solver} = host.resources;
	return host.offers.competitions.withFreeName(wanted.name, async (name) => {
		const audience = await host.offers.classes.choose(className);
		const dealt = isRefusal(audience) ? audience : await deal(wanted.rules, random, solver());
		return isRefusal(dealt)
			? dealt
			: save({...wanted, ...audience, name, id: randomText(random, idAlphabet, 8)});
	});
}

async function extendFor(
	context: AdminContext,
	event: TimedEvent,
	typed: string,
	until: number,
): Promise<Answer> {
	const player = await findPlayer(context, typed);
	if (isRefusal(player)) {
		return player;
	}

	if (until <= event.until) {
		return refuse(
			`Everybody has until ${describeDeadline(context, event)}; give ${player.name} a later time`,
		);
	}

	const others = (event.extensions ?? []).filter((extension) => extension.player !== player.id);
	const warnings = await keep(context, {...event, extensions: [...others, {player: player.id, until}]});
	return {
		warnings,
		lines: [`${player.name} has until ${describeDeadline(context, {...event, until})} for ${event.name}.`],
	};
}

const eventOrder = ordersAbout(({host}, name) => host.offers.competitions.events.find(name));

const untilOption = requiredOption(
	'--until <date>',
	'the last day (2026-01-31), a time (15:30, or "2026-01-31 3:30 PM"), or a wait (20m, 2h, 7d)',
	anyText,
);

const job = 'Competitions';

export const eventOrders: readonly OrderDefinition[] = [
	order({
		name: 'event',
		description: 'create, list, extend, excuse, close, delete or restore events',
		job,
		fields: {},
	}),

	order({
		name: 'event create',
		description: 'open an event: so many solo games before a deadline',
		job,
		fields: {
			name: nameArgument,
			games: requiredOption('--games <number>', 'games for each player', wholeNumber(1, mostEventGames)),
			until: untilOption,
			class: classOption,
			rules: rulesField(modeNames, defaultMode),
		},
		mayPrecedeStart: true,
		async run(context, {name, games, rules, until, class: className}): Promise<Answer> {
			const deadline = await readDeadline(context, until);
			return isRefusal(deadline)
				? deadline
				: createEvent(context, className, {name, games, rules, ...deadline}, (event) => open(context, event));
		},
	}),

	order({
		name: 'event list',
		description: 'list the events',
		job,
		fields: {json: asJson},
		isUnlogged: true,
		async run(context): Promise<Answer> {
			const {offers, resources} = context.host;
			const [rows, lines]: [Row[], string[][]] = [[], []];
			for (const event of offers.competitions.events.all) {
				const {
					name,
					games,
					rules: {key: mode},
				} = event;
				const open = isOpen(event, resources.clock.now());
				const players = await context.storage.events.countEntrants(event.id);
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
		},
	}),

	eventOrder({
		name: 'event extend',
		description: 'give an event another deadline, even if it has closed',
		job,
		fields: {until: untilOption, player: option('--player <name>', 'for this player alone', anyText)},
		async run(context, event, {until, player}): Promise<Answer> {
			const deadline = await readDeadline(context, until);
			if (isRefusal(deadline)) {
				return deadline;
			}

			return player === undefined
				? open(context, {...event, ...deadline, minutes: undefined})
				: extendFor(context, event, player, deadline.until);
		},
	}),

	eventOrder({
		name: 'event excuse',
		description: 'let a player off an event, so that they get no mark for it',
		job,
		fields: {player: argument('<player>', '', anyText), undo: flag('--undo', 'give them their mark again')},
		async run(context, event, {player: typed, undo}): Promise<Answer> {
			const player = await findPlayer(context, typed);
			if (isRefusal(player)) {
				return player;
			}

			const others = (event.excused ?? []).filter((id) => id !== player.id);
			const warnings = await keep(context, {...event, excused: undo ? others : [...others, player.id]});
			const line = undo
				? `${player.name} is marked in ${event.name} again.`
				: `${player.name} is excused from ${event.name}.`;
			return {warnings, lines: [line]};
		},
	}),

	eventOrder({
		name: 'event close',
		description: 'close an event now',
		job,
		fields: {},
		async run(context, event): Promise<Answer> {
			const {resources, offers} = context.host;
			const now = resources.clock.now();
			const extensions = event.extensions?.map((own) => ({...own, until: Math.min(own.until, now)}));
			if (!isOpen(event, now)) {
				if (!event.extensions?.some((own) => own.until > now)) {
					return say(`The event ${event.name} had closed already.`);
				}

				const warnings = await keep(context, {...event, extensions});
				return {warnings, lines: [`The event ${event.name} has closed for those who had longer, too.`]};
			}

			// A game that has ended must count, even if the clock has been set back since.
			const times = (await context.storage.events.entrants(event.id)).flatMap(({attempts}) =>
				attempts.map(({time}) => time),
			);
			const until = times
				.filter((time) => time <= event.until)
				.reduce((latest, time) => Math.max(latest, time), now);
			const warnings = await keep(context, {
				...event,
				until,
				extensions,
				isClosed: true,
				minutes: undefined,
				typedUntil: undefined,
			});
			offers.competitions.announce(event, `The event ${event.name} has closed.`);
			return {warnings, lines: [`The event ${event.name} has closed.`]};
		},
	}),

	eventOrder({
		name: 'event delete',
		description: 'remove an event that was made by mistake, and keep its games',
		job,
		fields: {},
		run: ({host}, event): Promise<Answer> => deleteCompetition(host.offers.competitions.ofEvent(event)),
	}),
];
