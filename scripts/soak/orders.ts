// The admin's orders, on the data folder of a scratch home.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import type {Row} from '../../source/admin/report.ts';
import {type PipedProcess, pipeGame} from '../harness/piped-process.ts';

export function admin(home: string, ...words: string[]): PipedProcess {
	return pipeGame(['--data-dir', 'data', 'admin', ...words], home);
}

/** Gives an order that must be carried out, and what it printed. */
export async function ordered(home: string, order: string): Promise<string> {
	const {code, stdout, stderr} = await admin(home, ...order.split(' ')).run();
	assert.equal(code, 0, `${order}: ${stderr}`);
	return stdout;
}

export async function exported(home: string, table: string): Promise<Row[]> {
	const {code, stdout, stderr} = await admin(home, 'export', table, '--json').run();
	assert.deepEqual([code, stderr], [0, '']);
	return JSON.parse(stdout);
}

/** Gives the passes of those who are new. A class closes the server, so this opens it again for guests and new keys. */
export async function importClass(home: string, name: string, list: readonly string[]): Promise<string[]> {
	fs.writeFileSync(path.join(home, 'class.txt'), list.join('\n'));
	const rows: Row[] = JSON.parse(await ordered(home, `class import class.txt --class ${name} --json`));
	await ordered(home, 'access open');
	return rows.map(({pass}) => String(pass));
}
