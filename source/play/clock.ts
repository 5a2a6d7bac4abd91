export type Cancel = () => void;

export type Clock = {
	/** Milliseconds since 1970. */
	now(): number;
	after(milliseconds: number, action: () => void): Cancel;
};

export const systemClock: Clock = {
	now: Date.now,
	after(milliseconds: number, action: () => void): Cancel {
		const timer = setTimeout(action, milliseconds);
		return () => clearTimeout(timer);
	},
};
