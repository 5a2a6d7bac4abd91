import fs from 'node:fs';
import * as z from 'zod/mini';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';

export type SecretName = 'host-key' | 'daily-secret';

const secretFormat: Format<{secret: string}> = defineFormat(() =>
	z.strictObject({secret: z.string().check(z.minLength(32))}),
);

/**
 * A damaged secret is never set aside or replaced: a new host key would look like an attack to every
 * player, and a new daily secret would move the day's fleet.
 */
export function readSecret(
	documents: Documents,
	name: SecretName,
	isSound: (secret: string) => boolean,
): string | Refusal | undefined {
	const where = documents.pathOf(`${name}.json`);
	const reading = documents.inspect(`${name}.json`, secretFormat);
	if (reading.state === 'missing' || (reading.state === 'sound' && isSound(reading.value.secret))) {
		return reading.state === 'sound' ? reading.value.secret : undefined;
	}

	return refuse(
		reading.state === 'closed'
			? `${where} was left alone: ${reading.cause}`
			: `The ${name.replace('-', ' ')} in ${where} is damaged; restore it from a backup, or move it away to have a new one made`,
	);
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
