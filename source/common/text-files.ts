// The library is slow to load, so nothing on the way to the main menu may import this file.
import {legacyHookDecode, normalizeEncoding} from '@exodus/bytes/encoding.js';

/**
 * A file's bytes as text. A byte-order mark overrules `encoding`, which must be a known one.
 * Bytes that mean nothing in the encoding become U+FFFD.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
	return legacyHookDecode(bytes, encoding);
}

/** Whether `decodeText` can read the encoding of this name, such as `windows-1252` or `Shift_JIS`. */
export function isKnownEncoding(name: string): boolean {
	// The standard maps the encodings that it has withdrawn to "replacement", which reads nothing.
	return (normalizeEncoding(name) ?? 'replacement') !== 'replacement';
}
