import {newProfile} from '../../engine/accounts/profile.ts';
import {refuse} from '../../engine/refusal.ts';
import {viewToday} from '../../host/games/daily.ts';
import type {HostLink} from '../../protocol/commands.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {Machine} from '../startup/machine.ts';
import type {Caller} from '../with-session.ts';

/** A caller with no game behind it, for a screen that must lead nowhere else. */
export function detachedCaller({clock}: Pick<Machine, 'clock'>, stdio: Stdio, name: string): Caller {
	const {settings, choices, keptRules} = newProfile;
	const views = {
		player: {kind: 'guest', name, settings, choices, keptRules},
		today: viewToday({clock, timeZone: 'UTC'}),
	} as const;
	const link = {send: async () => refuse('This screen has no game behind it'), close(): void {}} as HostLink;
	const host: Caller['host'] = {
		async connect(_, {onUpdate}): Promise<HostLink> {
			onUpdate({views, notifications: []});
			return link;
		},
		close(): void {},
	};
	return {host, clock, stdio, features: [], identity: {kind: 'local', login: name}};
}
