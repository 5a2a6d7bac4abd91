import {createHash} from 'node:crypto';
import type {Random} from '../../engine/random/random.ts';
import {idAlphabet, randomText} from '../../engine/random/random.ts';

/** Such as `k7mq-3xtd-p9wa`. Twelve of the 31 characters of an id hold 59 random bits. */
export function makePass(random: Random): string {
	return [1, 2, 3].map(() => randomText(random, idAlphabet, 4)).join('-');
}

/** A pass or a PIN without its case, spaces and dashes, none of which count. */
export function bareSecret(typed: string): string {
	return typed
		.normalize('NFKC')
		.toLowerCase()
		.replace(/[\s\p{Pd}_.]/gu, '');
}

/** A pass is random, so it needs no slow hash to be safe from guessing. */
export function hashPass(typed: string): string {
	return createHash('sha256')
		.update(`battleship pass ${bareSecret(typed)}`)
		.digest('hex');
}

/** A pass as it was given out, however it was typed. */
export function printPass(typed: string): string {
	return bareSecret(typed).replace(/(.{4})(?=.)/g, '$1-');
}
