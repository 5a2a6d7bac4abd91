import fs from 'node:fs';
import path from 'node:path';

export const orderLogFile = 'admin-orders.jsonl';

export type OrderRecord = {readonly time: string; readonly order: string; readonly refused?: string};

/** Adds a line to the record of the admin's orders. Each line is JSON, with its own format version. */
export function recordOrder(folder: string, record: OrderRecord): void {
	const descriptor = fs.openSync(path.join(folder, orderLogFile), 'a', 0o600);
	const {size} = fs.fstatSync(descriptor);
	try {
		fs.writeFileSync(descriptor, `${JSON.stringify({format: 1, ...record})}\n`);
		fs.fsyncSync(descriptor);
	} catch (error) {
		// Half a line, from a full disk, would spoil the next one.
		fs.ftruncateSync(descriptor, size);
		throw error;
	} finally {
		fs.closeSync(descriptor);
	}
}
