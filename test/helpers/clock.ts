/** A clock that moves only when told to. */
export function fakeClock(start = '2030-03-10T12:00:00Z') {
	let time = Date.parse(start);
	let step = 0;
	const timers = new Set();
	return {
		timers,
		now: () => time + step,
		elapsed: () => time,
		/** Sets the wall clock forward or back, as its owner might. No time passes. */
		stepWallClock(seconds) {
			step += seconds * 1000;
		},
		/** Lets time pass with no timer firing until the next `advance`. */
		skip(seconds) {
			time += seconds * 1000;
		},
		after(milliseconds, action) {
			const timer = {at: time + milliseconds, action};
			timers.add(timer);
			return () => timers.delete(timer);
		},
		/** Fires each timer that falls due, and lets what it started finish before the next. */
		async advance(seconds) {
			const end = time + seconds * 1000;
			for (;;) {
				const [next] = [...timers].filter(({at}) => at <= end).sort((a, b) => a.at - b.at);
				if (!next) {
					break;
				}

				timers.delete(next);
				time = Math.max(time, next.at);
				next.action();
				await new Promise(setImmediate);
			}

			time = end;
		},
	};
}
