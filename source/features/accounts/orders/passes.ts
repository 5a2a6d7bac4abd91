import {asJson} from '../../../cli/arguments/options.ts';
import type {Answer, OrderDefinition} from '../../../cli/orders/order.ts';
import {playerOrder} from '../../../cli/orders/player-order.ts';
import {hashPass, makePass} from '../passes.ts';
import {accessOrder} from './access.ts';
import {asDraft, handedOut, isAnsweredDraft} from './drafts.ts';
import {handOutPasses} from './hand-out-passes.ts';

const columns = ['name', 'pass'];

const job = 'Keys and passes';

export const passOrders: readonly OrderDefinition[] = [
	accessOrder,

	playerOrder({
		name: 'pass',
		description: "replace a player's pass, and end the old one's connections",
		job,
		fields: {json: asJson, isDraft: asDraft, passes: handedOut},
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
];
