import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import type {Random} from '../../../source/engine/random/random.ts';
import type {PipedProcess} from '../../harness/piped-process.ts';
import {logIn, runRemotely} from '../../harness/ssh.ts';
import {resultLines, StoredGames} from '../stored.ts';
import {script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {killWhileSaving, wiredGame} from './tripwire.ts';

type OldFile = {
	readonly id: string;
	readonly events: readonly unknown[];
	readonly name: string;
	readonly settings: object;
};

/** Read as plain JSON, so that what is expected owes nothing to the upgrade. */
function oldFiles(fixture: string, pattern: RegExp): (OldFile & {readonly owner: string})[] {
	return fs
		.readdirSync(fixture, {recursive: true, encoding: 'utf8'})
		.filter((file) => pattern.test(file) && file.endsWith('.json'))
		.map((file) => ({
			...JSON.parse(fs.readFileSync(path.join(fixture, file), 'utf8')),
			owner: path.basename(path.dirname(file)),
		}));
}

/** Turning `--quiet` on rewrites the profile, and each shot the game. */
function resumeOldGame(home: string, fixture: string, random: Random): PipedProcess {
	const games = oldFiles(fixture, /local.playing/);
	const game = wiredGame(home, ['--quiet', 'resume', games[random(games.length)]?.id ?? '']);
	game.child.stdin.end(script(random));
	return game;
}

/** The folder has a game that waits to be scored. Git does not keep the empty folder that says so. */
function scoreOldGame(home: string, fixture: string): PipedProcess {
	for (const {owner} of oldFiles(fixture, /profile/)) {
		fs.mkdirSync(path.join(home, 'data/settling', owner), {recursive: true});
	}

	const server = wiredGame(home, ['serve', '--port', '0']);
	// The kill cuts this off at any point. If it fails before that, the server never saves.
	server
		.prints(/Listening on .*:(\d+)\n/)
		.then(async ([, port]) => runRemotely(await logIn(Number(port), 'guest'), 'scores'))
		.catch(() => {});
	return server;
}

const oldFolders = [
	{name: 'format-1', start: resumeOldGame},
	{name: 'release-1.0.0/local', start: resumeOldGame},
	{name: 'release-1.0.0/server', start: scoreOldGame},
] as const;

/** The first use of a folder in format 1. It is a fresh copy each time, beside the one that others share. */
export const killUpgrade: Scenario = async (shared, random) => {
	const {name, start} = oldFolders[random(oldFolders.length)] ?? oldFolders[0];
	const fixture = path.resolve('test/fixtures', name);
	const home = fs.mkdtempSync(path.join(shared, 'upgrade-'));
	fs.cpSync(fixture, path.join(home, 'data'), {recursive: true});
	const {stdout, stderr} = await killWhileSaving(start(home, fixture, random), home, 1 + random(30));
	return () => {
		assert.equal(stderr, '');
		const stored = new StoredGames(home);
		const records = stored.all();
		for (const {id, events} of oldFiles(fixture, /playing|finished|matches/)) {
			const kept = records.find((record) => record.id === id)?.moves.slice(0, events.length);
			assert.deepEqual(kept, events, `Game ${id} of ${name} was not kept`);
		}

		for (const {owner, name, settings} of oldFiles(fixture, /profile/)) {
			const profile = stored.profiles.profile(owner);
			assert.deepEqual(profile, {...profile, name, settings: {...profile.settings, ...settings}});
		}

		const shown = stdout.match(/^[A-J]\d+: (MISS|HIT).*(?=\n)/gm) ?? [];
		const isKept = records.some((record) => shown.every((line) => resultLines(record, 0).includes(line)));
		assert.ok(isKept, `A shot that was shown is lost:\n${stdout}`);
		stored.assertScoredOnce();
		return shown.length;
	};
};
