declare module 'edmonds-blossom-fixed' {
	/**
	 * Finds the matching of greatest weight; with `isLargest`, among those with the most edges. Gives each
	 * vertex's partner, or -1. The list ends at the last vertex that has an edge.
	 */
	export default function match(
		edges: readonly (readonly [from: number, to: number, weight: number])[],
		isLargest: boolean,
	): number[];
}
