import * as z from 'zod/mini';
import {label, listOf} from '../../common/schemas.ts';
import type {Imported} from '../../storage/accounts/pass-store.ts';
import {playerOrder} from '../accounts/find-player.ts';
import {hashPass, makePass} from '../accounts/passes.ts';
import {printSlips} from '../accounts/slips.ts';
import {noFields, order} from '../context.ts';
import {mostPupils} from '../lesson-limits.ts';

export const passOrders = {
	pass: playerOrder(noFields, async ({accounts, host}, player) => {
		const pass = makePass(host.resources.random);
		const warnings = await accounts.change((storage) => storage('setPass', player.id, hashPass(pass)));
		return {
			warnings,
			lines: [`${player.name} has a new pass, and any old one no longer works.`, `Pass: ${pass}`],
			table: {columns: ['name', 'pass'], rows: [{name: player.name, pass}]},
		};
	}),

	'class import': order(
		() => ({pupils: listOf(label(), mostPupils), html: z.optional(z.boolean())}),
		async ({accounts, host}, {pupils, html}) => {
			const passes = new Map(pupils.map((fullName) => [fullName, makePass(host.resources.random)]));
			const hashed = [...passes].map(([fullName, pass]) => ({fullName, hash: hashPass(pass)}));
			let imported: Imported = {added: [], labelled: []};
			const warnings = await accounts.change(async (storage) => {
				imported = await storage('importClass', hashed);
			});
			const {added, labelled} = imported;
			const rows = added.map(({fullName}) => ({name: fullName, pass: passes.get(fullName) ?? ''}));
			const known = passes.size - added.length - labelled.length;
			return {
				...(html
					? {lines: [printSlips(rows, host.resources.waysIn?.webAddress)]}
					: {table: {columns: ['name', 'pass'], rows}}),
				warnings: [
					...warnings,
					...(known > 0 ? [`${known} of these pupils had an account already, and keep their passes.`] : []),
					...labelled.map(
						(name) => `${name} is a player already, and was passed over; "admin pass" gives them a pass.`,
					),
				],
			};
		},
	),
};
