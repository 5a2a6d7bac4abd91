/** How far some long work has come. `done` goes from 0 to 1. */
export type Progress = {readonly doing: string; readonly done: number};

export type OnProgress = (progress: Progress) => void;

/** In milliseconds. Work that is over by then is not worth a bar. */
const quietTime = 250;

/** Gives a function to call with the share that is done, as often as suits. It passes on each new percent. */
export function trackProgress(doing: string, onProgress: OnProgress | undefined): (done: number) => void {
	const start = Date.now();
	let told: number | undefined;
	return (done) => {
		const percent = Math.floor(done * 100);
		const isDue = told === undefined ? percent < 100 && Date.now() - start >= quietTime : percent > told;
		if (isDue) {
			told = percent;
			onProgress?.({doing, done});
		}
	};
}

/** Goes through a list, and tells how far it has come. */
export function* withProgress<Item>(
	doing: string,
	items: readonly Item[],
	onProgress: OnProgress | undefined,
): Generator<Item, void> {
	const report = trackProgress(doing, onProgress);
	for (const [index, item] of items.entries()) {
		yield item;
		report((index + 1) / items.length);
	}
}
