import type {Clock} from '../../common/clock.ts';
import type {Log} from '../../common/log.ts';
import type {Limits} from './limits.ts';
import type {Admission, Login} from './login.ts';
import type {RemoteCommand} from './remote-command.ts';

/** What an SSH key may do. */
export type Permit = {readonly allowsPty: boolean};

/** What becomes of somebody who has no key: they play as a guest, may only sign in, or have nothing to sign in with. */
export type KeylessAccess = 'plays' | 'signs in' | 'refused';

/** How a server asks who somebody is, and has their command run. Only `run` may reject. */
export type Gate = {
	/** Gives nothing for a key that is not admitted. */
	permitFor(key: string): Promise<Permit | undefined>;
	keylessAccess(): Promise<KeylessAccess>;
	/** The player whom a login plays as, and why they are turned away if they are. */
	identify(login: Login): Promise<Admission>;
	/** Signs out every connection that plays by a browser's token. */
	revokeToken(token: string): Promise<void>;
	/** Gives the exit code. */
	run(remote: RemoteCommand): Promise<number>;
};

/** What admission needs from the rest of the server, whichever way a player comes in. */
export type AdmissionOptions = {
	readonly limits: Limits;
	readonly clock: Clock;
	readonly log: Log;
	readonly gate: Gate;
	/** The players who must be able to get in however full the server is. */
	heldSeats(): readonly string[];
	/** Whether a player is waiting for something that needs no key, such as a tournament's next round. */
	mayStayIdle(player: string): boolean;
	onFault(error: unknown): void;
};
