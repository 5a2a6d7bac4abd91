// A pass is three groups of four letters and digits, which may be typed in any case and with any spacing.
import {idAlphabet} from '../../engine/random/random.ts';

const passLength = 12;
const group = `[${idAlphabet}]{4}`;
const asPrinted = new RegExp(`(?<![a-z\\d])${group}-${group}-${group}(?![a-z\\d])`, 'gi');
const asMistyped = /(?<![a-z\d])(?=((?:[a-z\d]{4}[ _.-]*){2}[a-z\d]{4})(?![a-z\d]))/gi;
const onlyOfAlphabet = new RegExp(`^[${idAlphabet}]+$`);

/** Unicode puts each script's digits in a run from zero to nine, and some runs back to back. */
function valueOfDigit(digit: string): number {
	const before = String.fromCodePoint((digit.codePointAt(0) ?? 1) - 1);
	return /\p{Nd}/u.test(before) ? (valueOfDigit(before) + 1) % 10 : 0;
}

/** A pass or a PIN without its case, spaces, dashes and marks of direction, and with the digits of any script as 0 to 9. */
export function bareSecret(typed: string): string {
	return typed
		.normalize('NFKC')
		.toLowerCase()
		.replace(/[\s\p{Pd}\p{Bidi_Control}_.]/gu, '')
		.replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOfDigit(digit)));
}

/** Words and names may end in a number, but seldom have two inside them, unless they are cells such as `b2b3`. */
function looksRandom(text: string): boolean {
	const digitsBeforeLetters = text.match(/\d[a-z]/gi) ?? [];
	return digitsBeforeLetters.length >= 2 && !/^([a-z]\d+)+$/.test(bareSecret(text));
}

/**
 * Whether a text holds something that is plainly meant for a pass, even a wrong one. `Margaret Chen` could be a
 * pass too, but only the server's list can tell: see `possiblePasses`.
 */
export function hasPassForm(typed: string): boolean {
	const text = typed.normalize('NFKC').replace(/\p{Pd}/gu, '-');
	const isCapitalisedName = (found: string): boolean => /^([A-Z][a-z]+-?){3}$/.test(found);
	return (
		(text.match(asPrinted) ?? []).some((found) => !isCapitalisedName(found)) ||
		[...text.matchAll(asMistyped)].some(([, found = '']) => looksRandom(found))
	);
}

/** Every stretch of a text that would be read as a pass if it were typed alone. */
export function possiblePasses(text: string): string[] {
	const bare = bareSecret(text);
	return Array.from({length: bare.length - passLength + 1}, (_, start) =>
		bare.slice(start, start + passLength),
	).filter((stretch) => onlyOfAlphabet.test(stretch));
}
