// A key's id holds only half of its fingerprint, so the whole is kept for `admin keys` when the key is first seen.

import * as z from 'zod/mini';
import {label} from '../../../common/schemas.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {Format} from '../../../storage/files/format.ts';
import {defineFormat} from '../../../storage/files/format.ts';

const fingerprintFormat: Format<{fingerprint: string}> = defineFormat(() =>
	z.strictObject({fingerprint: label()}),
);

const fingerprintFile = (key: string): string => `keys/${key}.json`;

export function keepFingerprint(documents: Documents, key: string, fingerprint: string): void {
	if (!documents.exists(fingerprintFile(key))) {
		documents.write(fingerprintFile(key), fingerprintFormat, {fingerprint}, {isLast: true});
	}
}

/** For a key that has not been seen since version 1.1.0, as much of it as is known. */
export function readFingerprint(documents: Documents, key: string): string {
	const start = (): string => Buffer.from(key, 'hex').subarray(0, 15).toString('base64');
	return documents.read(fingerprintFile(key), fingerprintFormat)?.fingerprint ?? `SHA256:${start()}...`;
}
