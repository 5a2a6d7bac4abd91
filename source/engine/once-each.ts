/** Remembers what a function makes of an object that never changes, for as long as that object lives. */
export function onceEach<Given extends object, Value extends object>(
	compute: (given: Given) => Value,
): (given: Given) => Value {
	const known = new WeakMap<Given, Value>();
	return (given) => {
		const value = known.get(given) ?? compute(given);
		known.set(given, value);
		return value;
	};
}
