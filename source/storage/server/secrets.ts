import fs from 'node:fs';
import * as z from 'zod/mini';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {adviceFor, isLost} from './lost-files.ts';

type SecretName = 'host-key' | 'daily-secret';

const secretFormat: Format<{secret: string}> = defineFormat(() =>
	z.strictObject({secret: z.string().check(z.minLength(32))}),
);

function refusalFor(documents: Documents, name: SecretName, state: 'damaged' | 'missing'): Refusal {
	const file = `${name}.json` as const;
	const advice = adviceFor(file, state, 'have a new one made');
	return refuse(`The ${name.replace('-', ' ')} in ${documents.pathOf(file)} is ${state}; ${advice}`);
}

/**
 * A damaged or lost secret is never set aside or replaced: a new host key would look like an attack to every
 * player, and a new daily secret would move the day's fleet.
 */
export function readSecret(
	documents: Documents,
	name: SecretName,
	isSound: (secret: string) => boolean,
): string | Refusal | undefined {
	const file = `${name}.json` as const;
	const reading = documents.inspect(file, secretFormat);
	if (reading.state === 'sound' && isSound(reading.value.secret)) {
		return reading.value.secret;
	}

	if (reading.state === 'closed') {
		return refuse(`${documents.pathOf(file)} was left alone: ${reading.cause}`);
	}

	return reading.state === 'missing' ? undefined : refusalFor(documents, name, 'damaged');
}

/** Ask before either secret is made, since each is a sign that the other was there. */
export function lostSecret(documents: Documents, name: SecretName): Refusal | undefined {
	return isLost(documents, `${name}.json`) ? refusalFor(documents, name, 'missing') : undefined;
}

/** A server's secret, made on first use. */
export function keepSecret(
	documents: Documents,
	name: SecretName,
	{make, isSound}: {make(): string; isSound(secret: string): boolean},
): string | Refusal {
	const read = (): string | Refusal | undefined => readSecret(documents, name, isSound);
	const create = (): string => {
		const secret = make();
		documents.write(`${name}.json`, secretFormat, {secret});
		return secret;
	};

	const secret = read() ?? documents.locked(() => read() ?? create());
	const file = documents.pathOf(`${name}.json`);
	// A copy may have lost its permissions, and whoever can read the secrets can give orders.
	if (typeof secret === 'string' && process.platform !== 'win32' && fs.statSync(file).mode & 0o077) {
		fs.chmodSync(file, 0o600);
	}

	return secret;
}
