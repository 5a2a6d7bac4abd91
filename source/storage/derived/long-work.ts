/** Work that may be set aside wherever it yields, so that saves can go on meanwhile. It holds no lock there. */
export type LongWork<Result = void> = Generator<void, Result, void>;

/** A call needs a derived file that is missing. It is made again once the rebuild is through. */
export class NeedsRebuild extends Error {
	/** Calls that need the same thing share one rebuild. */
	readonly what: string;
	readonly start: () => LongWork;

	constructor(what: string, start: () => LongWork) {
		super(`${what} must be rebuilt`);
		this.what = what;
		this.start = start;
	}
}
