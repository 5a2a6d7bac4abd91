import type {CommandsPart} from './cli/command.ts';
import type {OrdersPart} from './cli/orders/orders-part.ts';
import type {GatePart} from './cli/server/gate-part.ts';
import type {UnfinishedPart, VisitPart} from './cli/with-session.ts';
import {loadParts, type Part} from './common/parts.ts';
import type {HostPart} from './host/context.ts';
import type {PlainPart} from './plain/plain-part.ts';
import type {JobsPart} from './solver/jobs.ts';
import type {ServerStorage} from './storage/storage.ts';
import type {StorePart} from './storage/store-part.ts';
import type {ScreensPart} from './ui/screens-part.ts';

/** What one folder of `features/` adds to the game. It has only the parts that it needs. */
export type Feature = {
	/** What it adds to the command line, at the machine and on a server. */
	readonly commands?: Part<CommandsPart>;
	/** What it keeps unfinished besides games, for `resume` and `discard`. */
	readonly unfinished?: Part<UnfinishedPart>;
	/** How a visit goes, in place of the core's one game or menu. Only one feature can have it. */
	readonly visit?: Part<VisitPart>;
	/** What it adds to `admin`. */
	readonly orders?: Part<OrdersPart>;
	/** How it decides who comes in to a server. */
	readonly gate?: Part<GatePart>;
	/** Its files in the data folder. */
	readonly store?: Part<StorePart>;
	/** The same, for files that only a server's folder has. */
	readonly serverStore?: Part<StorePart>;
	/** Its work for the solver's threads. */
	readonly jobs?: Part<JobsPart>;
	/** What it adds to the plain lines between games. */
	readonly plain?: Part<PlainPart>;
	/** Its menu entries and pages of help. */
	readonly screens?: Part<ScreensPart>;
} & (
	| {
			readonly isServerOnly?: false;
			/** What it does for the commands that clients send. */
			readonly host?: Part<HostPart>;
	  }
	| {readonly isServerOnly: true; readonly host?: Part<HostPart<ServerStorage>>}
);

/** The features that a server has, or those of the local game. */
export function featuresFor(features: readonly Feature[], isServer: boolean): readonly Feature[] {
	return features.filter(({isServerOnly}) => isServer || !isServerOnly);
}

export function loadStores(features: readonly Feature[], isServer: boolean): Promise<StorePart[]> {
	const parts = featuresFor(features, isServer).flatMap(({store, serverStore}) =>
		isServer ? [store, serverStore] : [store],
	);
	return loadParts(parts, (part) => part);
}

export function hostPartOf({host}: Feature): Part<HostPart<ServerStorage>> | undefined {
	return host;
}

export async function loadGate(features: readonly Feature[]): Promise<GatePart> {
	const [part] = await loadParts(features, ({gate}) => gate);
	if (!part) {
		throw new Error('No feature says who may come to a server');
	}

	return part;
}
