/** Moves a fake clock in one step, so that a countdown is drawn once and not for each second passed. */
export function leap(clock, seconds) {
	const end = clock.elapsed() + seconds * 1000;
	for (const timer of clock.timers) {
		timer.at = Math.max(timer.at, end);
	}

	return clock.advance(seconds);
}
