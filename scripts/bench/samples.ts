export type Sample = {readonly mean: number; readonly spread: number; readonly error: number};

export function times<Result>(count: number, make: (index: number) => Result): Result[] {
	return Array.from({length: count}, (_, index) => make(index));
}

export function sampleOf(values: readonly number[]): Sample {
	const mean = values.reduce((sum, value) => sum + value) / values.length;
	const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
	return {mean, spread, error: spread / Math.sqrt(values.length)};
}

export function printMean({mean, error}: Sample): string {
	return `${mean.toFixed(2)} ± ${error.toFixed(2)}`;
}
