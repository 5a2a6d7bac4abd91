import * as z from 'zod/mini';
import {type AdminContext, notRunning} from '../../admin/context.ts';
import {longestLessonMinutes} from '../../admin/lesson-limits.ts';
import {findCompetition, makePin, readPins} from '../../admin/lessons/pins.ts';
import {printProjector, viewEvent, viewTournament} from '../../admin/lessons/projector.ts';
import {mostEventGames} from '../../admin/limits.ts';
import {identifier} from '../../common/schemas.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {modeNames} from '../../engine/rules/modes.ts';
import {storageCause} from '../../host/resources.ts';
import {flag, optionWithDefault} from '../arguments/fields.ts';
import {rulesField} from '../arguments/rule-options.ts';
import {wholeNumber} from '../arguments/value-types.ts';
import type {LocalPlace} from '../command.ts';
import {detachedCaller} from '../server/detached-caller.ts';
import {takeBackChat} from './duels.ts';
import {newEvent} from './events.ts';
import {
	type AdminSide,
	type Answer,
	nameArgument,
	notTyped,
	type OrderDefinition,
	order,
	ordersAbout,
} from './order.ts';
import {printWarnings} from './print-answer.ts';

/** A lesson that is never started closes by itself after this many hours. */
const waitingHours = 12;

async function project(
	context: AdminContext,
	name: string,
	warnings: readonly string[] = [],
): Promise<Answer> {
	const competition = await findCompetition(context.host, name);
	const event = context.host.serverSetup.event(name);
	const projector = isRefusal(competition)
		? competition
		: await (isRefusal(event) ? viewTournament(context, competition) : viewEvent(context, event));
	return isRefusal(projector) ? projector : {projector, warnings, lines: printProjector(projector)};
}

const competitionOrder = ordersAbout(({host}, name) => findCompetition(host, name));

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
	return runProjector(answer.projector, side.sendAnother, detachedCaller(side, side.stdio, 'projector'));
}

const job = 'Competitions';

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
			rules: rulesField(modeNames, 'classic-10'),
			/** With nobody at a projector to start it, it starts at once. */
			waits: notTyped(() => z.optional(z.boolean())),
		},
		give: async (side): Promise<number> =>
			showProjector(side, await side.send({waits: showsProjector(side)})),
		async run(context, {name, games, minutes, rules, waits}): Promise<Answer> {
			const {host, storage, server} = context;
			if (!server) {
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

			const pin = await makePin(host.resources.random, storage, {type: 'event', id: event.id});
			host.serverSetup.show(await storage.events.keepEvent(event, pin));
			const noBrowser = 'The server has no --web-port, so pupils can come in only over SSH.';
			return project(context, event.name, host.resources.waysIn?.webAddress === undefined ? [noBrowser] : []);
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
			const {host, storage} = context;
			const event = host.serverSetup.view.events.find((other) => other.id === competition.id);
			if (event?.minutes === undefined) {
				return refuse('It has started already');
			}

			const until = host.resources.clock.now() + event.minutes * 60_000;
			host.serverSetup.show(await storage.events.keepEvent({...event, until, minutes: undefined}));
			return project(context, competition.name);
		},
	}),

	competitionOrder({
		name: 'pin',
		description: 'let people into an event or a tournament by a PIN',
		job,
		fields: {lock: flag('--lock', 'let nobody else in by it')},
		async run(context, competition, {lock}): Promise<Answer> {
			const {host, storage} = context;
			if (!competition.isOpen) {
				return refuse(`${competition.name} takes no more players`);
			}

			const pin =
				(await readPins(storage)).find(({id}) => id === competition.id) ??
				(await makePin(host.resources.random, storage, competition));
			await storage.competitions.keepPin({...pin, isLocked: lock});
			return project(context, competition.name);
		},
	}),

	competitionOrder({
		name: 'lesson remove',
		description: 'remove somebody who came in by the PIN',
		job,
		fields: {player: notTyped(identifier)},
		isHidden: true,
		async run(context, competition, {player}): Promise<Answer> {
			const {host, storage, server} = context;
			const pin = (await readPins(storage)).find(({id}) => id === competition.id);
			if (!pin) {
				return refuse('It has no PIN, so nobody can be removed here; use "admin kick" or "admin ban"');
			}

			const [name = ''] = await storage.names.namesOf([player]);
			await storage.competitions.changePinMember(pin.id, {player, isRemoved: true});
			takeBackChat(host, {id: player, name});
			await server?.dismiss((user) =>
				user.player === player ? `You have been removed from ${competition.name}.` : undefined,
			);
			if (pin.members.some((member) => member.player === player && member.isNew)) {
				await storage.passes.retireNickname(player).catch(storageCause);
			}

			return project(context, competition.name);
		},
	}),
];
