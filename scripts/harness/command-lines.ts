// The parsers of command lines with their table, for use in this process.
import * as parser from '../../source/cli/arguments/parse.ts';
import type {LocalRequest, Request} from '../../source/cli/command.ts';
import {isReply, type UsageReply} from '../../source/cli/io/output.ts';
import type {Order} from '../../source/cli/orders/order.ts';
import {loadLocalCommands} from '../../source/cli/startup/command-line.ts';
import {thisMachine} from '../../source/cli/startup/machine.ts';
import {features} from '../../source/features/index.ts';

const table = await loadLocalCommands(thisMachine(new URL('file:///'), features), true);

export function parseLocal(words: readonly string[]): LocalRequest | UsageReply {
	return parser.parseLocal(table, words);
}

export function parseRemote(line: string): Request | UsageReply {
	return parser.parseRemote(table, line);
}

/** The order that `admin` sends for these words, unless it only answers them. */
export function orderFrom(words: readonly string[]): Order | undefined {
	const request = parseLocal(['admin', ...words]);
	return isReply(request) ? undefined : (request.values.given as {order: Order}).order;
}
