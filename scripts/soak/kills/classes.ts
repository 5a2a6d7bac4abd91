import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {hashPass} from '../../../source/features/accounts/passes.ts';
import {ClassStore} from '../../../source/features/accounts/store/class-store.ts';
import {PassStore} from '../../../source/features/accounts/store/pass-store.ts';
import {DirectoryStore} from '../../../source/storage/accounts/directory-store.ts';
import type {Finished} from '../../harness/piped-process.ts';
import {PlainBrowser} from '../../harness/plain-browser.ts';
import {using} from '../../harness/ssh.ts';
import {admin, importClass, ordered} from '../orders.ts';
import {StoredGames} from '../stored.ts';
import {assertKept, script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredServer} from './tripwire.ts';

/** The class of each pupil whose name has the tag, by name. */
function placesOf({folder}: StoredGames, tag: string): Record<string, string | undefined> {
	const {classes, pupils} = folder.shared(ClassStore).register();
	const tagged = pupils.filter(({fullName}) => fullName.endsWith(tag));
	assert.equal(new Set(tagged.map(({fullName}) => fullName)).size, tagged.length, 'A pupil is there twice');
	return Object.fromEntries(
		tagged.map(({fullName, classId}) => [fullName, classes.find(({id}) => id === classId)?.name]),
	);
}

/** The name of the pupil whom a pass opens. */
function pupilOf({folder}: StoredGames, pass: string): string | undefined {
	const holder = folder.shared(PassStore).holderOfPass(hashPass(pass));
	const {pupils} = folder.shared(ClassStore).register();
	return pupils.find(({player}) => player === holder?.player)?.fullName;
}

/**
 * Next year's list moves a class up and fills its place with newcomers, or one pupil is moved by hand.
 * Either has happened wholly or not at all, and the pupils keep their passes and games.
 */
export const killClassChange: Scenario = async (home, random) => {
	const tag = String(100_000 + random(900_000));
	const [lower, upper] = [`7-${tag}`, `8-${tag}`];
	const [ada, bob, cy, dee] = [`Ada ${tag}`, `Bob ${tag}`, `Cy ${tag}`, `Dee ${tag}`];
	const passes = await importClass(home, lower, [ada, bob]);
	const before = {[ada]: lower, [bob]: lower};
	const isImport = random(3) > 0;
	const after = isImport
		? {[ada]: upper, [bob]: upper, [cy]: lower, [dee]: lower}
		: {...before, [ada]: upper};
	const rows = Object.entries(after).map((row) => row.join());
	fs.writeFileSync(path.join(home, 'class.csv'), ['Name,Class', ...rows].join('\n'));

	const browser = new PlainBrowser();
	const [output, order] = await using(
		wiredServer(home),
		async ({webPort, process: server}): Promise<[string, Finished]> => {
			await browser.signIn(webPort, passes[0] ?? '');
			const played = await browser.run(webPort, 'play --mode classic-6', script(random));
			const killed = killWhileSaving(server, home, 1 + random(3 * changesPerSave));
			const words = isImport ? ['import', 'class.csv', '--json'] : ['add', upper, ada];
			const [given] = await Promise.all([admin(home, 'class', ...words).run(), killed]);
			return [played, given];
		},
	);

	const found = new StoredGames(home);
	const isDone = order.code === 0 || !isDeepStrictEqual(placesOf(found, tag), before);
	assert.deepEqual(placesOf(found, tag), isDone ? after : before, 'The classes');
	assert.ok(!(isDone && order.stderr.includes('Nothing was changed')), order.stderr);
	assert.equal(found.folder.shared(DirectoryStore).isClosed(), isDone, 'whether the server is closed');
	const printed: {pass: string}[] = isImport && isDone ? JSON.parse(order.stdout) : [];
	assert.deepEqual(
		[...passes, ...printed.map(({pass}) => pass)].map((pass) => pupilOf(found, pass)),
		isImport && isDone ? [ada, bob, cy, dee] : [ada, bob],
		'Whom the passes open',
	);
	await ordered(home, 'access open');
	return ({stored}) => {
		const holder = stored.folder.shared(PassStore).holderOfPass(hashPass(passes[0] ?? ''));
		return assertKept(output, stored.finished(holder?.player ?? ''));
	};
};
