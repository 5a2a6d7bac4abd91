import type {AdminContext} from '../../../admin/context.ts';
import {findPlayer, type Named} from '../../../admin/find-player.ts';
import type {Report, Row} from '../../../admin/report.ts';
import {argument, argumentList, flag, option} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {anyText} from '../../../cli/arguments/value-types.ts';
import {
	type Answer,
	type OrderAbout,
	type OrderDefinition,
	order,
	ordersAbout,
	outputOption,
} from '../../../cli/orders/order.ts';
import {isSameName} from '../../../common/player-names.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {SchoolClass} from '../../../storage/accounts/account-list.ts';
import {allClasses, reservedName} from '../classes/class-names.ts';
import {Access} from '../host/access.ts';
import {hashPass, makePass} from '../passes.ts';
import {importOrder} from './class-import.ts';
import {className} from './class-name.ts';
import {mostPupils} from './classes/limits.ts';
import {printSlips} from './classes/slips.ts';
import {confirm, withoutAsking} from './confirm.ts';
import {asDraft, handedOut, isAnsweredDraft} from './drafts.ts';
import {handOutPasses} from './hand-out-passes.ts';

const job = 'Classes';

export const classOrder: OrderAbout<SchoolClass> = ordersAbout(({host}, name) =>
	host.offers.classes.find(name),
);

export async function findPlayers(
	context: AdminContext,
	typed: readonly string[],
): Promise<Named[] | Refusal> {
	const found = await Promise.all(typed.map((name) => findPlayer(context, name)));
	return (
		found.find(isRefusal) ?? [...new Map((found as Named[]).map((player) => [player.id, player])).values()]
	);
}

function asTable(columns: string, rows: readonly Row[]): Report {
	return {table: {columns: columns.split(' '), rows}};
}

async function addPlayers(
	context: AdminContext,
	name: string,
	typed: readonly string[],
	as: string | undefined,
): Promise<Answer> {
	const {host, storage} = context;
	const players = isSameName(name, allClasses) ? reservedName : await findPlayers(context, typed);
	const target = as === undefined ? undefined : await findPlayer(context, as);
	if (isRefusal(players) || isRefusal(target)) {
		return (isRefusal(players) ? players : target) as Refusal;
	}

	const {pupils} = host.offers.classes;
	const pupil = target && pupils.get(target.id);
	const ids = players.map(({id}) => id);
	if (target && (!pupil || ids.includes(target.id))) {
		return refuse('--as takes another player, who is a pupil already; "admin rename" gives a player a name');
	}

	const now = host.resources.clock.now();
	const warnings = await new Access(host).close(() => storage.classes.add(name, ids, now, pupil));
	const joined = pupil ? `is now ${pupil.fullName}, with that pupil's pass, and ` : '';
	return {warnings, lines: players.map((player) => `${player.name} ${joined}is in ${name}.`)};
}

export const classOrders: readonly OrderDefinition[] = [
	order({name: 'class', description: 'import, list, fill or erase classes', job, fields: {}}),

	importOrder,

	order({
		name: 'class list',
		description: 'list the classes, as CSV',
		job,
		fields: {json: asJson},
		async run({
			host: {
				offers: {classes},
			},
		}): Promise<Answer> {
			const rows = classes.all.map(({id, name}) => ({
				class: name,
				pupils: classes.pupilsFor({classId: id}).length,
			}));
			return asTable('class pupils', rows);
		},
	}),

	classOrder({
		name: 'class show',
		description: "list a class's pupils, as CSV",
		job,
		fields: {json: asJson},
		async run({host, storage}, {id}): Promise<Answer> {
			const pupils = host.offers.classes.pupilsFor({classId: id});
			const players = pupils.map(({player}) => player);
			const [names, idle] = await Promise.all([
				storage.names.namesOf(players),
				storage.classes.idleAmong(players),
			]);
			const rows = pupils.map(({player, fullName, schoolId, address}, index) => ({
				name: fullName,
				schoolId: schoolId ?? address ?? null,
				playsAs: names[index] ?? null,
				hasPlayed: !idle.includes(player),
			}));
			return asTable('name schoolId playsAs hasPlayed', rows);
		},
	}),

	order({
		name: 'class add',
		description: 'put players in a class, which is made if need be',
		job,
		fields: {
			name: argument('<name>', '', className),
			players: argumentList('<players...>', '', mostPupils),
			as: option('--as <pupil>', 'give their games to this pupil, for good', anyText),
		},
		run: (context, {name, players, as}): Promise<Answer> => addPlayers(context, name, players, as),
	}),

	classOrder({
		name: 'class slips',
		description: 'print slips with new passes for the pupils who have not played',
		job,
		fields: {
			everyone: flag('--everyone', 'for those who have played too'),
			json: asJson,
			output: outputOption('write the slips to this file'),
			yes: withoutAsking,
			isDraft: asDraft,
			passes: handedOut,
		},
		leavesNoTrace: isAnsweredDraft,
		async give({stdio, send}, typed): Promise<number> {
			const draft = await send({isDraft: true});
			const refusal =
				isRefusal(draft) || typed.yes
					? undefined
					: await confirm(stdio, draft.preview ?? [], 'Replace them?');
			return handOutPasses(stdio, typed, refusal ?? draft, (passes) => send({passes}));
		},
		async run({host, storage}, {id, name}, {everyone, isDraft, passes}): Promise<Answer> {
			const all = host.offers.classes.pupilsFor({classId: id});
			const idle = await storage.classes.idleAmong(all.map(({player}) => player));
			const pupils = all.filter(({player}) => everyone || idle.includes(player));
			if (passes && passes.length !== pupils.length) {
				return refuse('The class has just changed, or one of its pupils has begun to play');
			}

			if (pupils.length === 0) {
				return refuse(`Everybody in ${name} has played. "admin pass" replaces one pass, and --everyone all`);
			}

			const slips = pupils.map((pupil, index) => ({
				...pupil,
				pass: passes?.[index] ?? makePass(host.resources.random),
			}));
			const hashes = slips.map(({player, pass}) => ({player, hash: hashPass(pass)}));
			const rows = slips.map(({fullName, pass}) => ({name: fullName, pass}));
			return {
				...asTable('name pass', rows),
				warnings: isDraft ? [] : await host.directory.change(() => storage.classes.setPasses(hashes)),
				lines: [
					printSlips(
						rows.map((row) => ({...row, className: name})),
						host.resources.waysIn?.webAddress,
					),
				],
				preview: [
					`Passes cannot be read back, so ${count(rows.length, 'pupil')} would get new ones, and their old ones would end:`,
					...rows.map((row) => `  ${row.name}`),
				],
			};
		},
	}),
];
