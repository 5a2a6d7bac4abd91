import * as z from 'zod/mini';
import {type AdminContext, notRunning} from '../../../admin/context.ts';
import {flag, optionWithDefault} from '../../../cli/arguments/fields.ts';
import {rulesField} from '../../../cli/arguments/rule-options.ts';
import {wholeNumber} from '../../../cli/arguments/value-types.ts';
import type {LocalPlace} from '../../../cli/command.ts';
import {
	type AdminSide,
	type Answer,
	nameArgument,
	notTyped,
	type OrderDefinition,
	type OrderFields,
	order,
	ordersAbout,
	type Sent,
} from '../../../cli/orders/order.ts';
import {printWarnings} from '../../../cli/orders/print-answer.ts';
import {detachedCaller} from '../../../cli/server/detached-caller.ts';
import {identifier} from '../../../common/schemas.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {modeNames} from '../../../engine/rules/modes.ts';
import type {Competition} from '../host/competition.ts';
import type {ProjectorView} from '../protocol/projector.ts';
import {printProjector} from '../text/projector.ts';
import {classOption} from './class-option.ts';
import {createEvent, longestLessonMinutes, mostEventGames} from './events.ts';
import {letBackIn, removePupil, undoRemoval} from './pupils.ts';

/** A lesson that is never started closes by itself after this many hours. */
const waitingHours = 12;

async function project(
	context: AdminContext,
	name: string,
	warnings: readonly string[] = [],
): Promise<Answer> {
	const {offers, resources} = context.host;
	const {pins} = offers.competitions;
	const competition = await offers.competitions.find(name);
	if (isRefusal(competition)) {
		return competition;
	}

	const pin = pins.of(competition);
	const codes = pins.returnCodes.filter((code) => code.competition === competition.id);
	const projector = {
		...resources.waysIn,
		...(await competition.project()),
		pin:
			pin && (competition.isOpen || competition.type === 'event')
				? {digits: pin.digits, isLocked: pin.isLocked, makesNames: pin.makesNames === true}
				: undefined,
		returnCodes: codes.map(({player, digits}) => ({player, digits})),
		hasRemoved: pin?.members.some(({isRemoved}) => isRemoved) === true,
	};
	return {projector, warnings, lines: printProjector(projector)};
}

const competitionOrder = ordersAbout(({host}, name) => host.offers.competitions.find(name));

function showsProjector({stdio, plain}: LocalPlace): boolean {
	return stdio.terminal !== undefined && !plain;
}

/** Shows the projector at a terminal, and elsewhere prints what it would show. */
async function showProjector(side: Omit<AdminSide, 'send'>, answer: Answer): Promise<number> {
	if (isRefusal(answer) || !answer.projector || !showsProjector(side)) {
		return side.print(answer);
	}

	printWarnings(side.stdio, answer);
	const {runProjector} = await import('./projector.ts');
	return runProjector(answer.projector, side, detachedCaller(side, side.stdio, 'projector'));
}

const job = 'Competitions';

const pupil = {player: notTyped(identifier)};

/** An order that only a key of the projector gives. It answers with what the projector is to show. */
function projectorKey<Of extends OrderFields>(
	name: string,
	description: string,
	fields: Of,
	act: (context: AdminContext, competition: Competition, given: Sent<Of>) => Promise<unknown>,
): OrderDefinition {
	return competitionOrder({
		name,
		description,
		job,
		fields,
		isHidden: true,
		async run(context, competition, given): Promise<Answer> {
			const outcome = await act(context, competition, given);
			return isRefusal(outcome) ? outcome : project(context, competition.name);
		},
	});
}

export const lessonOrders: readonly OrderDefinition[] = [
	order({
		name: 'lesson',
		description: 'open a lesson: a PIN for pupils to join by, and a screen for the projector',
		job,
		fields: {
			name: nameArgument,
			games: optionWithDefault('--games <number>', 'games for each pupil', wholeNumber(1, mostEventGames), 3),
			minutes: optionWithDefault(
				'--minutes <number>',
				'how long it lasts once it has started',
				wholeNumber(1, longestLessonMinutes),
				20,
			),
			class: classOption,
			rules: rulesField(modeNames, 'classic-10'),
			madeUpNames: flag(
				'--made-up-names',
				'give pupils nicknames such as Brave Otter, in place of their own',
			),
			/** With nobody at a projector to start it, it starts at once. */
			waits: notTyped(() => z.optional(z.boolean())),
		},
		give: async (side): Promise<number> =>
			showProjector(side, await side.send({waits: showsProjector(side)})),
		async run(context, {name, games, minutes, rules, waits, madeUpNames, class: className}): Promise<Answer> {
			const {host, server} = context;
			if (!server) {
				return refuse(`${notRunning}; start it with "battleship serve --host 0.0.0.0 --web-port 8080"`);
			}

			const until = host.resources.clock.now() + (waits ? waitingHours * 60 : minutes) * 60_000;
			const wanted = {name, games, rules, until, minutes: waits ? minutes : undefined, isLesson: true};
			return createEvent(context, className, wanted, async (event) => {
				const {competitions} = host.offers;
				await competitions.events.keep(event, {
					...competitions.pins.make({type: 'event', id: event.id}),
					makesNames: madeUpNames,
				});
				const noBrowser = 'The server has no --web-port, so pupils can come in only over SSH.';
				return project(context, event.name, [
					...((await host.offers.access?.close()) ?? []),
					...(host.resources.waysIn?.webAddress === undefined ? [noBrowser] : []),
				]);
			});
		},
	}),

	competitionOrder({
		name: 'projector',
		description: 'show an event or a tournament to a room',
		job,
		fields: {},
		// The projector asks every second.
		leavesNoTrace: (): boolean => true,
		give: async (side): Promise<number> => showProjector(side, await side.send()),
		run: (context, {name}): Promise<Answer> => project(context, name),
	}),

	competitionOrder({
		name: 'lesson start',
		description: 'start a lesson that is waiting',
		job,
		fields: {},
		isHidden: true,
		async run(context, competition): Promise<Answer> {
			const {host} = context;
			const event = host.offers.competitions.events.all.find((other) => other.id === competition.id);
			if (event?.minutes === undefined) {
				return refuse('It has started already');
			}

			const until = host.resources.clock.now() + event.minutes * 60_000;
			await host.offers.competitions.events.keep({...event, until, minutes: undefined, isLesson: true});
			return project(context, competition.name);
		},
	}),

	competitionOrder({
		name: 'pin',
		description: 'let people into an event or a tournament by a PIN',
		job,
		fields: {lock: flag('--lock', 'let nobody new in')},
		async run(context, competition, {lock}): Promise<Answer> {
			if (!competition.isOpen) {
				return refuse(`${competition.name} takes no more players`);
			}

			await context.host.offers.competitions.pins.change(competition, {isLocked: lock});
			return project(context, competition.name);
		},
	}),

	projectorKey(
		'lesson names',
		'give newcomers made-up nicknames, or let them choose',
		{madeUp: notTyped(z.boolean)},
		({host}, competition, {madeUp}) =>
			host.offers.competitions.pins.change(competition, {makesNames: madeUp}),
	),
	projectorKey('lesson remove', 'take a pupil out', pupil, (context, competition, {player}) =>
		removePupil(context, competition, player),
	),
	projectorKey('lesson undo', 'bring back the pupil who was removed last', {}, undoRemoval),
	projectorKey(
		'lesson return',
		'let a pupil back in on another device',
		pupil,
		async ({host}, competition, {player}) => letBackIn(host, competition, player),
	),
];

declare module '../../../admin/report.ts' {
	interface Report {
		/** What the projector shows, with `lines` for where there is no terminal. */
		readonly projector?: ProjectorView;
	}
}
