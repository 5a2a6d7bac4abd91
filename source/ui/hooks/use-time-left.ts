import {useLayoutEffect, useState} from 'react';
import {describeTimeUntil, longestCountdown} from '../../client/text/time-left.ts';
import {useShell} from '../context.ts';

/** How long there is until a time of the wall clock, in words that are kept up to date. */
export function useTimeLeft(deadline: number | undefined): string | undefined {
	const {clock} = useShell().session;
	const [, wake] = useState({});
	useLayoutEffect(() => {
		const left = deadline === undefined ? 0 : deadline - clock.now();
		const step = left > (longestCountdown + 60) * 1000 ? 60_000 : 1000;
		return left > 0 ? clock.after(left % step || step, () => wake({})) : undefined;
	});
	return deadline === undefined ? undefined : describeTimeUntil(deadline, clock.now());
}
