import fs from 'node:fs';
import path from 'node:path';
import {expect} from 'vitest';
import {allOrders} from '../../scripts/harness/orders.ts';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {makeKey, publicLineOf, runRemotely} from '../../scripts/harness/ssh.ts';
import {stoppedContext} from '../../source/admin/context.ts';
import {execute} from '../../source/cli/orders/execute.ts';
import {allLocations} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {RemoteSignIn} from '../../source/features/accounts/gate/remote-sign-in.ts';
import {hashPass} from '../../source/features/accounts/passes.ts';
import {fingerprintOf, idOf, parseKey} from '../../source/server/ssh/keys.ts';
import {scratch} from './scratch.ts';
import {builtServer} from './server.ts';
import {world} from './world.ts';

const fingerprints = new Map();

export function newKey() {
	const secret = makeKey();
	const key = parseKey(secret);
	fingerprints.set(idOf(key), fingerprintOf(key));
	return {secret, line: publicLineOf(secret), id: idOf(key), fingerprint: fingerprintOf(key)};
}

/** A server's host in this process, with the orders of `battleship admin` but no SSH. */
export function administered(options = {}) {
	const log = [];
	const place = world({...options, log: (line) => log.push(line)});
	const logins = () => place.host().offers.logins;

	async function signInWith(id) {
		const login = {name: id, credential: {kind: 'key', id, fingerprint: fingerprints.get(id) ?? id}};
		return new RemoteSignIn(place.host(), {
			login,
			identity: (await logins().identify(login)).identity,
			stdio: {signal: AbortSignal.abort()},
			switchTo: (credential) => logins().identify({...login, credential}),
		});
	}

	const order = (type, given = {}) => execute(allOrders, stoppedContext(place.host()), {type, ...given});
	return {
		...place,
		log,
		order,
		/** An order that must be carried out. */
		async must(type, given) {
			const report = await order(type, given);
			expect(report.refused).toBeUndefined();
			return report;
		},
		async rows(table, choices = {}) {
			const report = await order('export', {table, ...choices});
			expect(report.refused).toBeUndefined();
			return report.table.rows;
		},
		/** Labels keys, as `{keyId: 'ada'}`. */
		list: (labels) => logins().keys.setLabels(Object.entries(labels).map(([id, player]) => ({id, player}))),
		/** The player whom a pass opens, if it opens anybody. */
		async playerOfPass(pass) {
			return (await place.host().storage.passes.holderOfPass(hashPass(pass)))?.player;
		},
		/** Settings' Get a pass, for whoever came with a key. */
		async getPass(id) {
			return (await signInWith(id)).makePass();
		},
		/** Comes with a key, signs in with a pass, and chooses Add my key. */
		async addMyKey(id, pass) {
			const signIn = await signInWith(id);
			return (await signIn.withPass(pass)) ?? signIn.addKey();
		},
		/** Comes in as whoever the key belongs to. */
		async withKey(id, login = id) {
			const credential = {kind: 'key', id, fingerprint: fingerprints.get(id) ?? id};
			const {identity, refusal} = await logins().identify({name: login, credential});
			return refusal ?? place.keyed(login, identity.id, identity.account);
		},
	};
}

/** Every cell of `classic-6`, as a script would type them. */
export const sweep = `${allLocations(modes['classic-6']).map(printLocation).join('\n')}\n`;

/** The built server and the built `admin` command, on one folder. `keys` are lines of the authorized keys. */
export async function realAdmin({home = scratch(), keys = undefined, words = []} = {}) {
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
