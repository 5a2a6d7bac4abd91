/** A map of limited size, from which the entry that was set longest ago goes first. */
export class RecentMap<Value> extends Map<string, Value> {
	readonly #most: number;

	constructor(most: number) {
		super();
		this.#most = most;
	}

	override set(key: string, value: Value): this {
		this.delete(key);
		super.set(key, value);
		if (this.size > this.#most) {
			const [oldest = ''] = this.keys();
			this.delete(oldest);
		}

		return this;
	}
}
