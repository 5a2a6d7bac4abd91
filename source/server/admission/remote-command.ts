import type {Identity} from '../../protocol/accounts/views.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {Admission, Credential, Login} from './login.ts';

/** A pass for a browser to keep: until its tab closes, or with `remember` until the player signs out. */
export type KeptPass = {readonly pass: string; readonly remember: boolean};

/** One command, or with none the game, for one player. */
export type RemoteCommand = {
	/** What they came with, and whom that plays as. `switchTo` changes neither. */
	readonly login: Login;
	readonly identity: Identity;
	/** A key's fingerprint, or `guest`. */
	readonly credential: string;
	readonly command: string | undefined;
	readonly stdio: Stdio;
	/** The client's, without a port. */
	readonly address: string;
	/** From BATTLESHIP_PASS, or from what a browser has kept. Nobody has checked it, and no log may hold it. */
	readonly offeredPass?: string;
	/**
	 * They may not play as they came, and have no seat until `switchTo` succeeds. Either the server takes no
	 * guests, or it is full and their pass may be that of a player whose seat is held.
	 */
	readonly mustSignIn: boolean;
	/** Whether the client can keep a pass that `switchTo` gives it, as a browser can. */
	readonly keepsPasses: boolean;
	/** Gives the name that others see, at the start and whenever it changes. */
	onName(name: string): void;
	/**
	 * Makes a credential this command's login, unless the answer has a refusal, such as a ban or a full server.
	 * Switching to a guest is signing out, and makes a browser forget its pass.
	 */
	switchTo(credential: Credential, keep?: KeptPass): Promise<Admission>;
};

/** What a transport knows of a command that its client has asked for. */
export type CommandRequest = Pick<RemoteCommand, 'command' | 'stdio' | 'offeredPass'> & {
	/** Has the client keep a pass, or with none forget it. Only a browser can. */
	keepPass?(kept: KeptPass | undefined): void;
};

/** Who is on a connection. `player` is unset for a guest, and until a command has been given. */
export type ConnectedUser = {readonly login: Login; readonly player?: string; readonly name?: string};

/** Why a command is being stopped from outside, for the player, and the code that it exits with. */
export type DisconnectReason = {readonly message: string; readonly code: number};
