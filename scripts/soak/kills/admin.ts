import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import type {GameRecord} from '../../../source/engine/game/record.ts';
import type {Random} from '../../../source/engine/random/random.ts';
import {unfinishedMark} from '../../../source/storage/server/backup.ts';
import {inScratch} from '../../harness/piped-process.ts';
import {logIn, makeKey, openChannel, publicLineOf, runRemotely, serve} from '../../harness/ssh.ts';
import {admin, exported, ordered} from '../orders.ts';
import {resultLines, StoredGames} from '../stored.ts';
import {assertKept, script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredServer} from './tripwire.ts';

const solo = 'play --mode classic-6';

/** Starts a game for each name, and gives what they have been shown so far. */
async function setPlaying(
	port: number,
	names: readonly string[],
	command: string,
	random: Random,
): Promise<string[]> {
	const outputs = names.map(() => '');
	const channels = await Promise.all(
		names.map(async (name) => openChannel(await logIn(port, name, makeKey()), {command})),
	);
	for (const [index, channel] of channels.entries()) {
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
	const {port, process: server} = await wiredServer(home);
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

/** The shots so far in `classic-6`, and those that firing at random would still need. */
function markIfCutShort(record: GameRecord): number {
	const results = resultLines(record, 0);
	const shipCells = record.rules.fleet.reduce((sum, {length}) => sum + length, 0);
	const afloat = shipCells - results.filter((line) => line.includes('HIT')).length;
	const untried = 36 - results.filter((line) => !line.includes('ALREADY')).length;
	return results.length + (afloat * (untried + 1)) / (afloat + 1);
}

/** Three players are at an event. Its marks must then be what their games come to. */
export const killEvent: Scenario = async (home, random) => {
	const event = `cup${random(1_000_000)}`;
	await ordered(home, `event create ${event} --games 1 --until 2999-01-01 --mode classic-6 --class all`);
	const {port, process: server} = await wiredServer(home);
	const names = ['a', 'b', 'c'].map((letter) => event + letter);
	const outputs = await setPlaying(port, names, `event ${event}`, random);
	await killWhileSaving(server, home, 1 + random(100 * changesPerSave));

	await ordered(home, `event close ${event}`);
	const marks = (await exported(home, 'events')).filter((row) => row.event === event);
	const games = (await exported(home, 'games')).filter((row) => row.event === event);
	return ({stored, added}) => {
		for (const {id, name, state, adjustedShots} of games) {
			const record = added.find((game) => game.id === id) ?? assert.fail(`The game of ${name} is lost`);
			const due = Math.min(36, state === 'finished' ? Number(adjustedShots) : markIfCutShort(record));
			const mark = marks.find((row) => row.name === name)?.meanAdjustedShots;
			assert.equal(mark, Math.round(due * 100) / 100, `the mark of ${name}`);
		}

		return keptOf(outputs, stored);
	};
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
