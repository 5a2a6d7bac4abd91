import {Host} from '../../host/host.ts';
import type {Solver} from '../../solver/types.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {Machine} from '../startup/machine.ts';
import type {Caller} from '../with-session.ts';

/** A guest of a host with no lobby, no storage and no solver, for a screen that must lead nowhere else. */
export function detachedCaller(
	{clock, random}: Pick<Machine, 'clock' | 'random'>,
	stdio: Stdio,
	login: string,
): Caller {
	const unreachable = (): never => {
		throw new Error('This screen has no game behind it');
	};
	const host = new Host({
		clock,
		random,
		isServer: false,
		timeZone: 'UTC',
		storage: unreachable,
		solver: (): Solver => ({ask: unreachable}),
		dailySeed: unreachable,
		onNotice: (notice): string => notice,
		log(): void {},
		onFault(error): never {
			throw error;
		},
	});
	return {host, clock, stdio, features: [], identity: {kind: 'guest', login}};
}
