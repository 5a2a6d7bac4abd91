import {createHash} from 'node:crypto';
import {bareSecret} from '../../common/pass-form.ts';

/** A pass is random, so it needs no slow hash to be safe from guessing. */
export function hashPass(typed: string): string {
	return createHash('sha256')
		.update(`battleship pass ${bareSecret(typed)}`)
		.digest('hex');
}
