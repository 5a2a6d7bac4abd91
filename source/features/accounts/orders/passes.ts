import {optionalArgument} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {oneOf} from '../../../cli/arguments/value-types.ts';
import {type Answer, type OrderDefinition, order, playerOrder} from '../../../cli/orders/order.ts';
import {describeClosed} from '../host/access.ts';
import {hashPass, makePass} from '../passes.ts';
import {asDraft, handedOut, isAnsweredDraft} from './drafts.ts';
import {handOutPasses} from './hand-out-passes.ts';

const sentences = {
	open: 'The server is open. Unless it has authorized keys, anybody who can connect may play, and see names, marks and chat.',
	closed: `The server is closed. ${describeClosed}`,
};

const accessOrder: OrderDefinition = order({
	name: 'access',
	description: 'show or change whether strangers may come in',
	job: 'Keys and passes',
	fields: {wanted: optionalArgument('[open|closed]', '', oneOf('choice', ['open', 'closed'])), json: asJson},
	mayPrecedeStart: true,
	async run({host, storage}, {wanted}): Promise<Answer> {
		const warnings =
			wanted === undefined
				? []
				: await host.directory.change(() => storage.directory.setClosed(wanted === 'closed'));
		const access = (await storage.directory.isClosed()) ? 'closed' : 'open';
		return {warnings, lines: [sentences[access]], table: {columns: ['access'], rows: [{access}]}};
	},
});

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
