import assert from 'node:assert/strict';
import {event} from '../harness/fill-folder.ts';
import {pipeGame} from '../harness/piped-process.ts';
import {serve, using} from '../harness/ssh.ts';
import {milliseconds} from '../harness/statistics.ts';
import type {Row} from './row.ts';

/** In seconds, as in the soak: for an order that reads every player's games, and for any other. */
const [everyGame, usual] = [120, 10];

const orders: readonly (readonly [order: string, seconds: number])[] = [
	['export players', everyGame],
	['export events', everyGame],
	['export marks', everyGame],
	['export ladder', usual],
	['export tournaments', usual],
	[`projector ${event.name}`, usual],
	['review game7', usual],
	['strike game7', usual],
	['erase game8 --yes', everyGame],
];

/** Gives a running server each order that goes through every player, once. It erases one of them. */
export function timeLongOrders(home: string): Promise<Row[]> {
	return using(serve(home), async () => {
		const rows: Row[] = [];
		for (const [order, seconds] of orders) {
			const start = performance.now();
			const {code, stderr} = await pipeGame(['--data-dir', 'data', 'admin', ...order.split(' ')], home).run();
			const time = performance.now() - start;
			assert.equal(code, 0, stderr);
			rows.push({
				measure: `  admin ${order}`,
				result: milliseconds(time),
				target: `at most ${seconds} s`,
				met: time <= seconds * 1000,
			});
		}

		return rows;
	});
}
