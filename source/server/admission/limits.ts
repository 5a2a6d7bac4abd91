export type Limits = {
	/** Games and commands running at once. */
	readonly players: number;
	readonly connectionsPerAddress: number;
	readonly channelsPerConnection: number;
	/** This takes in the client's question about the fingerprint, and a key's passphrase. */
	readonly loginSeconds: number;
	readonly loginAttempts: number;
	readonly idleMinutes: number;
	/** Input may arrive in a burst of this many bytes, and after that at `inputBytesPerSecond`. */
	readonly inputBurstBytes: number;
	readonly inputBytesPerSecond: number;
};

export const defaultLimits: Limits = {
	// Measured to be answered promptly on two cores; see docs/reference/performance.md.
	players: 400,
	connectionsPerAddress: 250,
	channelsPerConnection: 4,
	loginSeconds: 120,
	loginAttempts: 20,
	idleMinutes: 30,
	inputBurstBytes: 64 * 1024,
	inputBytesPerSecond: 4 * 1024,
};

/** A token bucket: each call spends an amount, and tells whether it was within the rate. */
export function rateLimit(burst: number, perSecond: number, now: () => number): (amount: number) => boolean {
	let allowance = burst;
	let since = now();
	return (amount) => {
		const time = now();
		allowance = Math.min(burst, allowance + (Math.max(0, time - since) / 1000) * perSecond) - amount;
		since = time;
		return allowance >= 0;
	};
}
