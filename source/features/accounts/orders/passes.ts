import * as z from 'zod/mini';
import {mostPupils} from '../../../admin/lesson-limits.ts';
import {flag, option} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {someText, UsageError} from '../../../cli/arguments/value-types.ts';
import {readTextFile} from '../../../cli/io/read-text-file.ts';
import {
	type Answer,
	notSent,
	notTyped,
	type OrderDefinition,
	order,
	outputOption,
	pathArgument,
} from '../../../cli/orders/order.ts';
import {playerOrder} from '../../../cli/orders/player-order.ts';
import {label, listOf} from '../../../common/schemas.ts';
import {isKnownEncoding} from '../../../common/text-files.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {Access} from '../host/access.ts';
import {hashPass, makePass} from '../passes.ts';
import {accessOrder} from './access.ts';
import {parseClassList} from './classes/class-list.ts';
import {printSlips} from './classes/slips.ts';
import {handOutPasses} from './hand-out-passes.ts';

const columns = ['name', 'pass'];

const largestClassFile = 2 * 1024 * 1024;

const unsaid = (): undefined => undefined;

/** A pass cannot be read back. So the command asks for a draft, hands its passes out, and only then makes them work. */
const handover = {
	/** Gives the answer, and changes nothing. */
	isDraft: notTyped(() => z.optional(z.boolean()), unsaid),
	/** Those of a draft, one for each name, which have been handed out. */
	passes: notTyped(() => z.optional(listOf(label(), mostPupils)), unsaid),
};

/** A draft is followed by the order itself. */
function isAnsweredDraft({isDraft}: {readonly isDraft?: boolean}, answer: Answer): boolean {
	return isDraft === true && !isRefusal(answer);
}

async function readClassFile(file: string, column?: string, encoding?: string): Promise<string[] | Refusal> {
	if (encoding !== undefined && !isKnownEncoding(encoding)) {
		return refuse(`${quote(encoding)} is not an encoding; choose one such as windows-1252 or windows-1251`);
	}

	const content = await readTextFile(file, largestClassFile, encoding);
	return isRefusal(content) ? content : parseClassList(content, column);
}

const job = 'Keys and passes';

export const passOrders: readonly OrderDefinition[] = [
	accessOrder,

	playerOrder({
		name: 'pass',
		description: "replace a player's pass, and end the old one's connections",
		job,
		fields: {json: asJson, ...handover},
		leavesNoTrace: isAnsweredDraft,
		give: async ({stdio, send}, typed): Promise<number> =>
			handOutPasses(stdio, typed, await send({isDraft: true}), (passes) => send({passes})),
		async run({host, storage}, player, {isDraft, passes}): Promise<Answer> {
			const pass = passes?.[0] ?? makePass(host.resources.random);
			const warnings = isDraft
				? []
				: await host.directory.change(() => storage.passes.setPass(player.id, hashPass(pass)));
			return {
				warnings,
				lines: [`${player.name} has a new pass, and any old one no longer works.`, `Pass: ${pass}`],
				table: {columns, rows: [{name: player.name, pass}]},
			};
		},
	}),

	order({
		name: 'class',
		description: 'import a class list',
		job,
		fields: {},
	}),

	order({
		name: 'class import',
		description: 'make an account for each name, and print their passes as CSV',
		job,
		fields: {
			file: pathArgument('<file>'),
			column: notSent(
				option('--column <heading>', 'the column that holds the names, where that is not plain', someText),
			),
			encoding: notSent(
				option('--encoding <name>', "the file's encoding, such as windows-1252 (default: UTF-8)", someText),
			),
			pupils: notTyped(() => listOf(label(), mostPupils)),
			html: flag('--html', 'print slips to cut out'),
			json: asJson,
			output: outputOption('write the passes to this file'),
			...handover,
		},
		mayPrecedeStart: true,
		leavesNoTrace: isAnsweredDraft,
		check({json, html}): void {
			if (json && html) {
				throw new UsageError('Choose --json or --html, not both');
			}
		},
		async give({stdio, send}, typed): Promise<number> {
			const listed = await readClassFile(typed.file, typed.column, typed.encoding);
			const draft = isRefusal(listed) ? listed : await send({pupils: listed, isDraft: true});
			return handOutPasses(stdio, typed, draft, (passes, pupils) => send({pupils, passes, html: false}));
		},
		async run({host, storage}, {pupils, html, isDraft, passes}): Promise<Answer> {
			const slips = [...new Set(pupils)].map((name, index) => ({
				name,
				pass: passes?.[index] ?? makePass(host.resources.random),
			}));
			const hashed = slips.map(({name, pass}) => ({fullName: name, hash: hashPass(pass)}));
			let imported = await storage.passes.planImport(hashed);
			const warnings = isDraft
				? []
				: await new Access(host).close(async () => {
						imported = await storage.passes.importClass(hashed, passes !== undefined);
					});
			const {added, labelled} = imported;
			const rows = slips.filter(({name}) => added.some(({fullName}) => fullName === name));
			const known = slips.length - added.length - labelled.length;
			return {
				lines: html ? [printSlips(rows, host.resources.waysIn?.webAddress)] : undefined,
				table: {columns, rows},
				warnings: [
					...warnings,
					...(known > 0 ? [`${known} of these pupils had an account already, and keep their passes.`] : []),
					...labelled.map(
						(name) =>
							`${name} is a player already, or looks like one, and was passed over. "admin pass" gives a player a pass; for somebody else, add an initial.`,
					),
				],
			};
		},
	}),
];
