/** Work that may be set aside wherever it yields, so that saves can go on meanwhile. It holds no lock there. */
export type Rebuild = Generator<void, void, void>;

/** A call needs a derived file that is missing. It is made again once the rebuild is through. */
export class NeedsRebuild extends Error {
	/** Calls that need the same thing share one rebuild. */
	readonly what: string;
	readonly start: () => Rebuild;

	constructor(what: string, start: () => Rebuild) {
		super(`${what} must be rebuilt`);
		this.what = what;
		this.start = start;
	}
}
