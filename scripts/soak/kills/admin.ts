import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Row} from '../../../source/admin/report.ts';
import type {Random} from '../../../source/engine/random/random.ts';
import {unfinishedMark} from '../../../source/storage/server/backup.ts';
import {inScratch, type PipedProcess, pipeGame} from '../../harness/piped-process.ts';
import {logIn, makeKey, openChannel, publicLineOf, runRemotely, serve} from '../../harness/ssh.ts';
import {StoredGames} from '../stored.ts';
import {assertKept, script} from './plain-games.ts';
import {killWhileSaving, type Scenario} from './scenario.ts';

const solo = 'play --mode classic-6';

function admin(home: string, ...words: string[]): PipedProcess {
	return pipeGame(['--data-dir', 'data', 'admin', ...words], home);
}

async function exported(home: string, table: string): Promise<Row[]> {
	const {code, stdout, stderr} = await admin(home, 'export', table, '--json').run();
	assert.deepEqual([code, stderr], [0, '']);
	return JSON.parse(stdout);
}

/** Starts a game for each name, and gives what they have been shown so far. */
async function setPlaying(
	port: number,
	names: readonly string[],
	command: string,
	random: Random,
): Promise<string[]> {
	const outputs = names.map(() => '');
	for (const [index, name] of names.entries()) {
		const channel = await openChannel(await logIn(port, name, makeKey()), {command});
		channel.on('data', (bytes: Buffer) => {
			outputs[index] += bytes.toString();
		});
		channel.write(script(random));
	}

	return outputs;
}

function keptOf(outputs: readonly string[], stored: StoredGames): number {
	const records = stored.all();
	return outputs.reduce((sum, output) => sum + assertKept(output, records), 0);
}

/** Two keys that have each finished a game and begun the daily board are joined. */
export const killMerge: Scenario = async (home, random) => {
	const {port, process: server} = await serve(home);
	const tag = random(1_000_000);
	const [names, keys] = [[`into${tag}`, `from${tag}`] as const, [makeKey(), makeKey()] as const];
	const outputs: string[] = [];
	try {
		for (const [index, name] of names.entries()) {
			const client = await logIn(port, name, keys[index]);
			outputs.push((await runRemotely(client, solo, script(random))).stdout);
			outputs.push((await runRemotely(client, 'play --daily', `a${1 + index}\n`)).stdout);
		}

		fs.writeFileSync(path.join(home, 'key.pub'), publicLineOf(keys[1]));
		const killed = killWhileSaving(server, home, 1 + random(60));
		await Promise.all([admin(home, 'link', names[0], 'key.pub').run(), killed]);
	} finally {
		await server.kill();
	}

	// The export finishes whatever the kill cut short.
	const owners = (await exported(home, 'games')).flatMap(({name}) => names.filter((one) => one === name));
	assert.equal(owners.length, 4, 'the games of the two keys');
	assert.ok([2, 4].includes(owners.filter((name) => name === names[0]).length), 'A merge is half done');
	return ({stored}) => keptOf(outputs, stored);
};

/** Three players are at an event. Its marks must then be what their games come to. */
export const killEvent: Scenario = async (home, random) => {
	const event = `cup${random(1_000_000)}`;
	await admin(
		home,
		'event',
		'create',
		event,
		'--games',
		'1',
		'--until',
		'2999-01-01',
		'--mode',
		'classic-6',
	).run();
	const {port, process: server} = await serve(home);
	const names = ['a', 'b', 'c'].map((letter) => event + letter);
	const outputs = await setPlaying(port, names, `event ${event}`, random);
	await sleep(random(2) * random(400));
	await Promise.race([killWhileSaving(server, home, 1 + random(300)).catch(() => undefined), sleep(1500)]);
	await server.kill();

	await admin(home, 'event', 'close', event).run();
	const marks = (await exported(home, 'events')).filter((row) => row.event === event);
	const games = (await exported(home, 'games')).filter((row) => row.event === event);
	for (const {name, state, adjustedShots} of games) {
		const mark = marks.find((row) => row.name === name)?.meanAdjustedShots;
		assert.equal(
			mark,
			state === 'finished' ? Math.min(36, Number(adjustedShots)) : 36,
			`the mark of ${name}`,
		);
	}

	return ({stored}) => keptOf(outputs, stored);
};

/** People play through a backup, and one or both of it and the server are killed. A copy that may be used is whole. */
export const killBackup: Scenario = (home, random) =>
	inScratch(async (elsewhere) => {
		const {port, process: server} = await serve(home);
		const copy = path.join(elsewhere, 'data');
		const outputs = await setPlaying(port, ['early'], solo, random);
		await sleep(100);
		const before = [...outputs];
		const backup = admin(home, 'backup', copy);
		const later = await setPlaying(port, ['late', 'later'], solo, random);
		while (backup.child.exitCode === null && !fs.existsSync(copy)) {
			await sleep(1);
		}

		await sleep(random(60));
		await (random(2) === 0 ? backup.kill() : server.kill());
		const {code} = await backup.finished;
		await server.kill();
		const mayBeUsed = fs.readdirSync(copy).length > 0 && !fs.existsSync(path.join(copy, unfinishedMark));
		assert.ok(code === null || (code === 0 && mayBeUsed), `The backup failed: ${backup.stderr}`);
		if (mayBeUsed) {
			const restored = new StoredGames(elsewhere);
			keptOf(before, restored);
			restored.assertScoredOnce();
		}

		return ({stored}) => keptOf([...outputs, ...later], stored);
	});
