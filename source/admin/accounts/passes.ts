import {bareSecret} from '../../common/pass-form.ts';
import type {Random} from '../../engine/random/random.ts';
import {idAlphabet, randomText} from '../../engine/random/random.ts';

/** Such as `k7mq-3xtd-p9wa`. Twelve of the 31 characters of an id hold 59 random bits. */
export function makePass(random: Random): string {
	return [1, 2, 3].map(() => randomText(random, idAlphabet, 4)).join('-');
}

/** A pass as it was given out, however it was typed. */
export function printPass(typed: string): string {
	return bareSecret(typed).replace(/(.{4})(?=.)/g, '$1-');
}
