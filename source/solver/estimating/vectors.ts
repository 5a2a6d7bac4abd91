export function sumOf(values: Float64Array): number {
	let sum = 0;
	for (let index = 0; index < values.length; index++) {
		sum += values[index] as number;
	}

	return sum;
}

export function sumAt(values: Float64Array, places: Int32Array): number {
	let sum = 0;
	for (let index = 0; index < places.length; index++) {
		sum += values[places[index] as number] as number;
	}

	return sum;
}

/** Adds a multiple of the values to the totals, and returns those. */
export function addScaled(totals: Float64Array, values: Float64Array, factor: number): Float64Array {
	for (let index = 0; index < totals.length; index++) {
		(totals[index] as number) += factor * (values[index] as number);
	}

	return totals;
}
