/** Draws a whole number from 0 up to, but not including, `bound`; each is equally likely. */
export type Random = (bound: number) => number;

const wordRange = 2 ** 32;

function hashText(text: string, salt: number): number {
	let hash = salt;
	for (let index = 0; index < text.length; index++) {
		hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
		hash ^= hash >>> 15;
	}

	return hash;
}

/**
 * The sfc32 generator, started from a text. Seeds are promised to give the same fleets in every
 * release, so no step here may change.
 */
export function seededRandom(seed: string): Random {
	const text = seed.normalize('NFC');
	let a = hashText(text, 0x243f6a88);
	let b = hashText(text, 0x13198a2e);
	let c = hashText(text, 0x299f31d0);
	let counter = hashText(text, 0x452821e6);

	function nextWord(): number {
		const word = (a + b + counter) | 0;
		counter = (counter + 1) | 0;
		a = b ^ (b >>> 9);
		b = (c + (c << 3)) | 0;
		c = (((c << 21) | (c >>> 11)) + word) | 0;
		return word >>> 0;
	}

	for (let round = 0; round < 16; round++) {
		nextWord();
	}

	return (bound) => {
		// Words past the last whole multiple of the bound would favour low numbers.
		const limit = wordRange - (wordRange % bound);
		let word = nextWord();
		while (word >= limit) {
			word = nextWord();
		}

		return word % bound;
	};
}

export function randomText(random: Random, alphabet: string, length: number): string {
	return Array.from({length}, () => alphabet[random(alphabet.length)]).join('');
}

/** Without the characters that are taken for each other: 0 and o, 1, i and l. */
export const idAlphabet = '23456789abcdefghjkmnpqrstuvwxyz';

/** A seed for one of the solver's jobs, long enough not to be guessed. */
export function drawSeed(random: Random): string {
	return randomText(random, idAlphabet, 24);
}
