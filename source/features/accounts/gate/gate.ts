import type {GatePart} from '../../../cli/server/gate-part.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {KeylessAccess, Permit} from '../../../server/admission/options.ts';
import {loginsOf} from '../host/service.ts';
import {AuthorizedKeysFile, whyUnreadable} from '../keys/authorized-keys.ts';
import {runWithSignIn} from './run.ts';

const gate: GatePart = {
	checkKeysFile(file): Refusal | undefined {
		const problem = whyUnreadable(file);
		return problem === undefined
			? undefined
			: refuse(`The authorized keys in ${file} cannot be read: ${problem}`);
	},

	open(options): ReturnType<GatePart['open']> {
		const {host, authorizedKeys} = options;
		const logins = loginsOf(host);
		const file =
			authorizedKeys === undefined ? undefined : new AuthorizedKeysFile(authorizedKeys, host.resources.log);
		logins.keys.file = file;
		return {
			permitFor: async (key): Promise<Permit | undefined> => (file ? file.permitFor(key) : {allowsPty: true}),
			async keylessAccess(): Promise<KeylessAccess> {
				if (!file) {
					return 'plays';
				}

				return (await logins.canAnybodySignIn()) ? 'signs in' : 'refused';
			},
			identify: (login) => logins.identify(login),
			revokeToken: (token) => logins.revokeToken(token),
			run: (remote) => runWithSignIn(options, remote),
			onListening: (server) => logins.onListening(server),
		};
	},
};

export default gate;
