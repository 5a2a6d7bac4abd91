import {createHash} from 'node:crypto';
import {idAlphabet, type Random, randomText} from '../../engine/random/random.ts';
import type {ServerStorage} from '../../storage/storage.ts';
import {bareSecret, hasPassForm, possiblePasses} from './pass-form.ts';

/** Such as `k7mq-3xtd-p9wa`. Twelve of the 31 characters of an id hold 59 random bits. */
export function makePass(random: Random): string {
	return [1, 2, 3].map(() => randomText(random, idAlphabet, 4)).join('-');
}

/** A pass as it was given out, however it was typed. */
export function printPass(typed: string): string {
	return bareSecret(typed).replace(/(.{4})(?=.)/g, '$1-');
}

/** A pass is random, so it needs no slow hash to be safe from guessing. */
export function hashPass(typed: string): string {
	return createHash('sha256')
		.update(`battleship pass ${bareSecret(typed)}`)
		.digest('hex');
}

/** Whether showing a text to others could give a pass away. */
export async function revealsPass({passes}: ServerStorage, text: string): Promise<boolean> {
	const candidates = possiblePasses(text);
	return hasPassForm(text) || (candidates.length > 0 && (await passes.isAnyAPass(candidates)));
}
