import type {Accounts} from '../../admin/accounts/accounts.ts';
import type {Host} from '../../host/host.ts';
import type {RemoteCommand} from '../../server/admission/remote-command.ts';
import {runRemote} from './remote.ts';

/** Runs a remote command, unless whoever gave it may not play as they came. */
export async function runWithSignIn(host: Host, _accounts: Accounts, remote: RemoteCommand): Promise<number> {
	if (remote.mustSignIn) {
		remote.stdio.writeError('This server admits only the players whom it knows.\n');
		return 1;
	}

	return runRemote(host, remote);
}
