import {useLayoutEffect} from 'react';
import {useIsActive, useShell} from '../../../ui/context.ts';

/** Keeps off a screen the lines of news that begin so, since the screen says the same. */
export function useWithoutNews(start: string): void {
	const {status} = useShell();
	const isActive = useIsActive();
	useLayoutEffect(() => {
		const drop = (): void => status.dropBulletins(({text}) => text.startsWith(start));
		if (!isActive) {
			return undefined;
		}

		drop();
		return status.subscribe(drop);
	}, [status, isActive, start]);
}
