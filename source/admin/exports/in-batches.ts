import {type OnProgress, trackProgress} from '../../common/progress.ts';

/** Enough to keep storage busy, and so few that a shot behind them hardly waits. */
const batchLength = 25;

/** Does some work for each item, several at once, and tells how far it has come. */
export async function mapInBatches<Item, Result>(
	doing: string,
	items: readonly Item[],
	onProgress: OnProgress | undefined,
	work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
	const report = trackProgress(doing, onProgress);
	const results: Result[] = [];
	while (results.length < items.length) {
		const batch = items.slice(results.length, results.length + batchLength);
		results.push(...(await Promise.all(batch.map(work))));
		report(results.length / items.length);
	}

	return results;
}
