import * as z from 'zod/mini';
import {label, listOf} from '../../common/schemas.ts';
import {hashPass} from '../../storage/accounts/pass-hash.ts';
import {playerOrder} from '../accounts/find-player.ts';
import {makePass} from '../accounts/passes.ts';
import {printSlips} from '../accounts/slips.ts';
import {order} from '../context.ts';
import {mostPupils} from '../lesson-limits.ts';

type Handover = {
	/** Gives the answer, and changes nothing. */
	isDraft: z.ZodMiniOptional<z.ZodMiniBoolean>;
	/** Those of a draft, one for each name, which have been handed out. */
	passes: z.ZodMiniOptional<z.ZodMiniType<readonly string[]>>;
};

/** A pass cannot be read back. So the command asks for a draft, hands its passes out, and only then makes them work. */
function handover(): Handover {
	return {isDraft: z.optional(z.boolean()), passes: z.optional(listOf(label(), mostPupils))};
}

const columns = ['name', 'pass'];

export const passOrders = {
	pass: playerOrder(handover, async ({accounts, host}, player, {isDraft, passes}) => {
		const pass = passes?.[0] ?? makePass(host.resources.random);
		const warnings = isDraft
			? []
			: await accounts.change((storage) => storage('setPass', player.id, hashPass(pass)));
		return {
			warnings,
			lines: [`${player.name} has a new pass, and any old one no longer works.`, `Pass: ${pass}`],
			table: {columns, rows: [{name: player.name, pass}]},
		};
	}),

	'class import': order(
		() => ({pupils: listOf(label(), mostPupils), html: z.optional(z.boolean()), ...handover()}),
		async ({accounts, host}, {pupils, html, isDraft, passes}) => {
			const slips = [...new Set(pupils)].map((name, index) => ({
				name,
				pass: passes?.[index] ?? makePass(host.resources.random),
			}));
			const hashed = slips.map(({name, pass}) => ({fullName: name, hash: hashPass(pass)}));
			let imported = await accounts.storage('planImport', hashed);
			const warnings = isDraft
				? []
				: await accounts.change(async (storage) => {
						imported = await storage('importClass', hashed, passes !== undefined);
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
	),
};
