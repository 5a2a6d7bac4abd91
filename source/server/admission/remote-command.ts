import type {Stdio} from '../../terminal/terminal.ts';
import type {Admission, Admitted, Credential, Login} from './login.ts';

/** A client that can stay signed in, by keeping a token. */
export type Browser = {
	/** The token that it came with. Nobody has checked it, and no log may hold it. */
	readonly offeredToken: string | undefined;
	/** Whether the pass that it came with, if any, was kept by Remember me. */
	readonly remembersPass: boolean;
	/** Has it keep a token until its tab closes, or if that is remembered until the player signs out. */
	keep(token: string, isRemembered: boolean): void;
	/** Whether all that it has been told has reached it. */
	hasHeard(): Promise<boolean>;
	/** What an earlier tab was given by `keepTicket`. Nobody has checked it, and no log may hold it. */
	readonly offeredTicket: string | undefined;
	/** Has it keep something by which a later tab may ask to carry on, until the player signs out. */
	keepTicket(ticket: string): void;
	showSignedIn(name: string): void;
	/** Has it drop this tab's token or pass. */
	forget(): void;
	/** Has it sign out in every tab. */
	signOut(): void;
};

/** One command, or with none the game, for one player. */
export type RemoteCommand = {
	/** What they came with, and whom that plays as. `switchTo` changes neither. */
	readonly login: Login;
	readonly identity: Admitted['identity'];
	/** A key's fingerprint, or `guest`. */
	readonly credential: string;
	readonly command: string | undefined;
	readonly stdio: Stdio;
	/** The client's, without a port. */
	readonly address: string;
	/** From BATTLESHIP_PASS, or from a browser that has yet to exchange it. Nobody has checked it, and no log may hold it. */
	readonly offeredPass?: string;
	/** Why they have no seat, and may do nothing until `switchTo` succeeds. */
	readonly whyShutOut: string | undefined;
	/** Unset over SSH. */
	readonly browser?: Browser;
	/** Gives the name that others see, at the start and whenever it changes. */
	onName(name: string): void;
	/** Sets what to call when a guest loses their seat, and so is shut out. */
	onUnseated(listener: () => void): void;
	/**
	 * Makes a credential this command's login, unless the answer has a refusal, such as a ban or a full server.
	 * Switching to a guest is signing out.
	 */
	switchTo(credential: Credential): Promise<Admission>;
};

/** What a transport knows of a command that its client has asked for. */
export type CommandRequest = Pick<RemoteCommand, 'command' | 'stdio' | 'offeredPass' | 'browser'>;

/** Who is on a connection. */
export type ConnectedUser = {
	readonly login: Login;
	/** Unset until a command has been given. */
	readonly player?: string;
	readonly name?: string;
	readonly isGuest: boolean;
	readonly hasSeat: boolean;
};

/** Why a command is being stopped from outside, for the player, and the code that it exits with. */
export type DisconnectReason = {
	readonly message: string;
	readonly code: number;
	/** The server may be started again, which a browser waits for. */
	readonly isShutdown?: boolean;
};
