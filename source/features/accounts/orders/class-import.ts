import * as z from 'zod/mini';
import type {Report} from '../../../admin/report.ts';
import {flag, option, repeatedOption} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {someText, UsageError} from '../../../cli/arguments/value-types.ts';
import {fail} from '../../../cli/io/output.ts';
import {
	type Answer,
	notSent,
	notTyped,
	type OrderDefinition,
	order,
	outputOption,
	pathArgument,
} from '../../../cli/orders/order.ts';
import {printWarnings} from '../../../cli/orders/print-answer.ts';
import {label, listOf} from '../../../common/schemas.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal, quote, refuse} from '../../../engine/refusal.ts';
import {Access} from '../host/access.ts';
import {possiblePasses} from '../pass-form.ts';
import {hashPass, makePass} from '../passes.ts';
import {className} from './class-name.ts';
import {mostPupils} from './classes/limits.ts';
import {printSlips} from './classes/slips.ts';
import {confirm, isAtTerminal, withoutAsking} from './confirm.ts';
import {asDraft, handedOut, isAnsweredDraft} from './drafts.ts';
import {handOutPasses} from './hand-out-passes.ts';

declare module '../../../admin/report.ts' {
	interface Report {
		/** What the admin is shown before being asked whether to go on. */
		readonly preview?: readonly string[];
	}
}

const detail = (): z.ZodMiniOptional<z.ZodMiniString> => z.optional(label());

/** Nothing else tells which class was taken for a list that names none. */
function describeClasses(added: readonly {readonly className?: string}[]): string[] {
	return [...new Set(added.flatMap(({className}) => className ?? []))].map((name) => {
		const pupils = count(added.filter(({className}) => className === name).length, 'pupil');
		return `The class ${quote(name)} gets ${pupils}. With --class, you name the class yourself.`;
	});
}

export const importOrder: OrderDefinition = order({
	name: 'class import',
	description: 'add, update and move the pupils of a list, and print the new passes as CSV',
	job: 'Classes',
	fields: {
		file: pathArgument('<file>'),
		class: option('--class <name>', 'their class, whatever the file says', className),
		column: repeatedOption(
			'--column <heading>',
			'a column of the name, by heading or number; can be repeated',
		),
		encoding: notSent(
			option('--encoding <name>', "the file's encoding, such as windows-1252 (default: UTF-8)", someText),
		),
		pupils: notTyped(() =>
			listOf(
				z.union([
					label(),
					z.strictObject({name: label(), schoolId: detail(), address: detail(), className: detail()}),
				]),
				mostPupils,
			),
		),
		html: flag('--html', 'print slips to cut out'),
		json: asJson,
		output: outputOption('write the passes to this file'),
		yes: withoutAsking,
		isDraft: asDraft,
		passes: handedOut,
	},
	mayPrecedeStart: true,
	leavesNoTrace: isAnsweredDraft,
	check({json, html}): void {
		if (json && html) {
			throw new UsageError('Choose --json or --html, not both');
		}
	},
	async give({stdio, send}, typed): Promise<number> {
		const {readClassFile} = await import('./classes/class-file.ts');
		const list = await readClassFile(typed.file, typed.column, typed.encoding);
		if (isRefusal(list)) {
			return fail(stdio, list);
		}

		const {pupils, passedOver} = list;
		printWarnings(stdio, {warnings: passedOver});
		const draft = await send({pupils, isDraft: true});
		if (isRefusal(draft)) {
			return fail(stdio, draft);
		}

		const {preview = [], warnings = []} = draft;
		const asks = isAtTerminal(stdio) && !typed.yes;
		const refusal = asks ? await confirm(stdio, [...preview, ...warnings], 'Import them?') : undefined;
		const unseen: Report = asks ? {...draft, warnings: []} : draft;
		return handOutPasses(stdio, typed, refusal ?? unseen, (passes) => send({pupils, passes, html: false}));
	},
	async run({host, storage}, given): Promise<Answer> {
		const listed = given.pupils
			.map((pupil) => (typeof pupil === 'string' ? {name: pupil} : pupil))
			.map((pupil) => (given.class === undefined ? pupil : {...pupil, className: given.class}));
		if (await storage.passes.isAnyAPass(listed.flatMap(({name}) => possiblePasses(name)))) {
			return refuse('One of the names holds a pass, which everybody would see. Take that out');
		}

		const now = host.resources.clock.now();
		const plan = await storage.classes.import(listed, now);
		if (isRefusal(plan)) {
			return plan;
		}

		const {added, notes} = plan;
		const passes = given.passes ?? added.map(() => makePass(host.resources.random));
		const rows = added.map(({name, className}, index) => ({name, pass: passes[index] ?? null, className}));
		const known = listed.length - added.length;
		const warnings = given.isDraft
			? []
			: await new Access(host).close(() => storage.classes.import(listed, now, passes.map(hashPass)));
		const isClassTaken =
			added.length > 0 && listed.some((pupil) => !('className' in pupil && pupil.className));
		const said = [
			...(isClassTaken ? describeClasses(added) : []),
			...notes,
			...(known > 0 ? [`${known} of these pupils had an account already, and keep their passes.`] : []),
		];
		return {
			lines: given.html ? [printSlips(rows, host.resources.waysIn?.webAddress)] : undefined,
			table: {columns: ['name', 'pass'], rows: rows.map(({name, pass}) => ({name, pass}))},
			preview: [
				`This adds ${count(added.length, 'pupil')}.`,
				...added.map(({name, className}) => `  ${name} (${className})`),
			],
			// The draft has said the rest.
			warnings: given.passes ? warnings : [...warnings, ...said],
		};
	},
});
