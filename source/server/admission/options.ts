import type {Clock} from '../../common/clock.ts';
import type {Log} from '../../common/log.ts';
import type {AuthorizedKeysFile} from '../accounts/authorized-keys.ts';
import type {Limits} from './limits.ts';
import type {Admission, Login} from './login.ts';
import type {RemoteCommand} from './remote-command.ts';

/** What admission needs from the rest of the server, whichever way a player comes in. */
export type AdmissionOptions = {
	readonly limits: Limits;
	readonly clock: Clock;
	/** Where it is set, nobody plays as a guest. */
	readonly authorizedKeys: AuthorizedKeysFile | undefined;
	readonly log: Log;
	/** Whether somebody without a listed key has any pass or PIN to sign in with. */
	admitsPasses(): Promise<boolean>;
	/** The player whom a login plays as, and why they are turned away if they are. It never rejects. */
	identify(login: Login): Promise<Admission>;
	/** Signs out every connection that plays by a browser's token. It never rejects. */
	revokeToken(token: string): Promise<void>;
	/** Gives the exit code. */
	run(remote: RemoteCommand): Promise<number>;
	/** The players who must be able to get in however full the server is. */
	heldSeats(): readonly string[];
	/** Whether a player is waiting for something that needs no key, such as a tournament's next round. */
	mayStayIdle(player: string): boolean;
	onFault(error: unknown): void;
};
