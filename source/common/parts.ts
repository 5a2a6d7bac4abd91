/** One part of a feature: a module that is loaded only by the thread or the front end that needs it. */
export type Part<Value> = () => Promise<{readonly default: Value}>;

/** Loads one kind of part from each feature that has it, in the features' order. */
export async function loadParts<Feature, Value>(
	features: readonly Feature[],
	choose: (feature: Feature) => Part<Value> | undefined,
): Promise<Value[]> {
	const modules = await Promise.all(features.flatMap((feature) => choose(feature)?.() ?? []));
	return modules.map((module) => module.default);
}
