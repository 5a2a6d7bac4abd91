import fs from 'node:fs';
import path from 'node:path';
import {spellOutControls} from '../../engine/refusal.ts';

export const orderLogFile = 'admin-orders.jsonl';

export type OrderRecord = {readonly time: string; readonly order: string; readonly refused?: string};

/** Adds a line to the record of the admin's orders. Each line is JSON, with its own format version. */
export function recordOrder(folder: string, {time, order, refused}: OrderRecord): void {
	const record = {time, order: spellOutControls(order), refused: refused && spellOutControls(refused)};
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

/** Changes what each line says after the order's first word, and leaves the line as JSON. */
export function redactOrders(log: string, redact: (text: string) => string): string {
	return log.replace(
		/("order":"[a-z-]*|"refused":")((?:[^"\\\n]|\\.)*)/g,
		(_, start, text) => start + redact(text),
	);
}

/** Whether any order of these types is on record, and was not refused. */
export function hasCarriedOut(folder: string, types: readonly string[]): boolean {
	const file = path.join(folder, orderLogFile);
	const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n') : [];
	return lines.some(
		(line) => types.some((type) => line.includes(`"order":"${type} `)) && !line.includes('"refused":'),
	);
}
