import {optionalArgument} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {oneOf} from '../../../cli/arguments/value-types.ts';
import {type Answer, type OrderDefinition, order} from '../../../cli/orders/order.ts';
import {describeClosed} from '../host/access.ts';

const sentences = {
	open: 'The server is open. Unless it has authorized keys, anybody who can connect may play, and see names, marks and chat.',
	closed: `The server is closed. ${describeClosed}`,
};

export const accessOrder: OrderDefinition = order({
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
