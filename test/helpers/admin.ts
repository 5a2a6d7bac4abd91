import fs from 'node:fs';
import path from 'node:path';
import {expect} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {makeKey, publicLineOf, runRemotely} from '../../scripts/harness/ssh.ts';
import {carryOut} from '../../source/admin/execute.ts';
import {Gate} from '../../source/admin/accounts/accounts.ts';
import {allLocations} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {fingerprintOf, idOf, parseKey} from '../../source/server/accounts/keys.ts';
import {scratch} from './scratch.ts';
import {builtServer} from './server.ts';
import {world} from './world.ts';

export function newKey() {
	const secret = makeKey();
	const key = parseKey(secret);
	return {secret, line: publicLineOf(secret), id: idOf(key), fingerprint: fingerprintOf(key)};
}

/** A server's host in this process, with the orders of `battleship admin` but no SSH. */
export function club(options = {}) {
	const log = [];
	const place = world({...options, log: (line) => log.push(line)});
	let office = null;
	function current() {
		if (office?.host !== place.host()) {
			office = {host: place.host(), gate: new Gate(place.host()), countdown: [], stop() {}};
		}

		return office;
	}

	const order = (type, given = {}) => carryOut(current(), {type, ...given});
	return {
		...place,
		log,
		order,
		gate: () => current().gate,
		/** An order that must be carried out. */
		async must(type, given) {
			const report = await order(type, given);
			expect(report.refused).toBeUndefined();
			return report;
		},
		rows: async (table) => (await order('export', {table})).sheet.rows,
		/** Labels keys, as `{keyId: 'ada'}`. */
		list: (labels) => current().gate.list(Object.entries(labels).map(([id, player]) => ({id, player}))),
		/** Comes in as whoever the key belongs to. */
		async withKey(id, login = id) {
			const {identity} = await current().gate.identify({kind: 'key', login, id});
			return place.keyed(login, identity.id);
		},
	};
}

/** Every cell of `classic-6`, as a script would type them. */
export const sweep = `${allLocations(modes['classic-6']).map(printLocation).join('\n')}\n`;

/** The built server and the built `admin` command, on one folder. `keys` are lines of the authorized keys. */
export async function realClub({home = scratch(), keys = undefined, words = []} = {}) {
	const setKeys = (lines) => fs.writeFileSync(path.join(home, 'keys'), `${lines.join('\n')}\n`);
	if (keys) {
		setKeys(keys);
	}

	const server = await builtServer(home, {words: [...(keys ? ['--authorized-keys', 'keys'] : []), ...words]});
	return {
		...server,
		setKeys,
		admin: (...given) => adminIn(home, ...given),
		ssh: async (key, command, input, login = 'someone') =>
			runRemotely(await server.connect(login, key?.secret), command, input),
	};
}

export const adminIn = (home, ...words) => pipeGame(['admin', '--data-dir', 'data', ...words], home).run();
