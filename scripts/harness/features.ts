// The features' parts, for a host or a solver that runs in this process.
import {loadParts} from '../../source/common/parts.ts';
import {featuresFor, hostPartOf, loadStores} from '../../source/feature.ts';
import {features} from '../../source/features/index.ts';
import type {HostPart} from '../../source/host/context.ts';
import type {JobsPart} from '../../source/solver/jobs.ts';
import type {ServerStorage} from '../../source/storage/storage.ts';
import type {StorePart} from '../../source/storage/store-part.ts';

type HostSide = {readonly hosts: HostPart<ServerStorage>[]; readonly stores: StorePart[]};

async function loadHostSide(isServer: boolean): Promise<HostSide> {
	const chosen = featuresFor(features, isServer);
	return {
		hosts: await loadParts(chosen, hostPartOf),
		stores: await loadStores(features, isServer),
	};
}

export const localParts: HostSide = await loadHostSide(false);
export const serverParts: HostSide = await loadHostSide(true);
export const featureJobs: JobsPart[] = await loadParts(features, ({jobs}) => jobs);
