import * as z from 'zod/mini';
import {type Refusal, refuse} from '../engine/refusal.ts';
import type {Documents} from './documents.ts';
import {defineFormat, type Format} from './format.ts';

export type SecretName = 'host-key' | 'daily-secret';

const secretFormat: Format<{secret: string}> = defineFormat(() =>
	z.strictObject({secret: z.string().check(z.minLength(32))}),
);

/**
 * A server's secret, made on first use. A damaged one is never set aside or replaced: a new host key
 * would look like an attack to every player, and a new daily secret would move the day's fleet.
 */
export function keepSecret(
	documents: Documents,
	name: SecretName,
	{make, isSound}: {make(): string; isSound(secret: string): boolean},
): string | Refusal {
	const file = `${name}.json`;
	const where = documents.pathOf(file);
	let reading = documents.inspect(file, secretFormat);
	if (reading.state === 'missing') {
		reading = documents.locked(() => {
			if (!documents.exists(file)) {
				documents.write(file, secretFormat, {secret: make()});
			}

			return documents.inspect(file, secretFormat);
		});
	}

	if (reading.state === 'sound' && isSound(reading.value.secret)) {
		return reading.value.secret;
	}

	return refuse(
		reading.state === 'closed'
			? `${where} was left alone: ${reading.cause}`
			: `The ${name.replace('-', ' ')} in ${where} is damaged; restore it from a backup, or move it away to have a new one made`,
	);
}
