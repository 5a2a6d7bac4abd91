import {performance} from 'node:perf_hooks';

const windowMilliseconds = 1000;
/** Past this share of the thread's time, one player's animation begins to delay another's key. */
const busyShare = 0.4;

/** Tells whether the thread that draws every screen has been busy of late. It keeps no timer. */
export function busyGauge(
	measure: () => {active: number; idle: number} = performance.eventLoopUtilization,
): () => boolean {
	let mark = measure();
	let isBusy = false;
	return () => {
		const now = measure();
		const [active, idle] = [now.active - mark.active, now.idle - mark.idle];
		if (active + idle >= windowMilliseconds) {
			isBusy = active / (active + idle) > busyShare;
			mark = now;
		}

		return isBusy;
	};
}
