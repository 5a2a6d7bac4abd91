import type {Tone} from '../theme.ts';
import type {SparkFrame} from './scene.ts';

/** A flash at `age` 0, and after it a ring that widens and breaks up. `size` is a share of the cell. */
function ring(age: number, size = 1): NonNullable<SparkFrame['shape']> {
	return (radius, tone) => (x, y) => {
		const distance = Math.hypot(x, y) / ((radius + 0.5) * size);
		const isLit = age === 0 ? distance < 1.2 : Math.abs(distance - 0.9 - 0.45 * age) < 0.3;
		return isLit && (age < 2 || (Math.floor(x) + y) % 2 === 0) ? tone : undefined;
	};
}

const spreading = ['**', '++', '::'];

/** A burst that goes through these tones. */
export function burst(tones: readonly Tone[], size = 1): SparkFrame[] {
	return tones.map((tone, age) => ({tone, flanks: spreading[age] ?? '..', shape: ring(age, size)}));
}
