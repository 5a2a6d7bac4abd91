import {createHash} from 'node:crypto';
import ssh2, {type ParsedKey} from 'ssh2';

/** ssh2 gives some faults as values and throws others. */
export function parseKey(key: string | Buffer): ParsedKey | undefined {
	try {
		const parsed = ssh2.utils.parseKey(key);
		return parsed instanceof Error || Array.isArray(parsed) ? undefined : parsed;
	} catch {
		return undefined;
	}
}

function digestOf(key: ParsedKey): Buffer {
	return createHash('sha256').update(key.getPublicSSH()).digest();
}

/** What a key is known by on disk. */
export function idOf(key: ParsedKey): string {
	return digestOf(key).toString('hex', 0, 16);
}

/** As OpenSSH prints it. */
export function fingerprintOf(key: ParsedKey): string {
	return `SHA256:${digestOf(key).toString('base64').replace(/=+$/, '')}`;
}

/** A key that parses may still have had a byte changed, which only a signature shows. */
export function isSoundHostKey(text: string): boolean {
	const key = parseKey(text);
	const probe = Buffer.from('probe');
	try {
		return key?.isPrivateKey() === true && key.verify(probe, key.sign(probe)) === true;
	} catch {
		return false;
	}
}

export function makeHostKey(): string {
	return ssh2.utils.generateKeyPairSync('ed25519').private;
}
