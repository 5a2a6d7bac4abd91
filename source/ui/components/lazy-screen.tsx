import type {ComponentType, ReactElement} from 'react';
import {useLoaded} from '../hooks/use-work.ts';

type Props<Given> = {
	/** It must be the same function at each render. */
	load(): Promise<{readonly default: ComponentType<Given>}>;
	readonly given: Given;
};

/** A screen whose code is evaluated when it is first opened. Keys wait for it. */
export function LazyScreen<Given extends object>({load, given}: Props<Given>): ReactElement | undefined {
	const loaded = useLoaded(load);
	return loaded && <loaded.default {...given} />;
}
