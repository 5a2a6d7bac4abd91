// Who is who on a server. Each key or pass has an account, and a game is stored under the account that played it, for
// good. A player is one account, or several that have been joined. Joining changes only this list, so it can
// always be undone.

/** An account that the admin has joined to another. */
export type Link = {
	readonly account: string;
	readonly into: string;
	/** It had games of its own by then, which it gets back when its key is unlinked. */
	readonly hadGames: boolean;
	/** It was somebody's by then, with a pass, puzzles or the like, all of which go back with its key. Unknown before format 3. */
	readonly wasInUse?: boolean;
	/** Version 1.1.0 did not record whether a label or an order had joined them. */
	readonly mayBeLabel?: boolean;
};

/** Whom an account's games count for while its key is not in the keys file. */
type Absence = {
	/** The label that it last had. A new key that comes with this label takes over. */
	readonly name?: string;
	/** The account that it stays joined to. */
	readonly follows?: string;
};

/** What the keys file says, or last said, of an account's key. */
export type Label = Absence & {
	readonly account: string;
	readonly isListed: boolean;
	/** How it stood, while absent, up to earlier versions of the file. Oldest first. */
	readonly past?: readonly (Absence & {readonly upTo: number})[];
};

/** What is shown in place of the name of somebody who has been erased. */
export const erasedName = '(erased)';

/** The accounts of players who are being erased, and every name that they are known to have had. */
export type Erasure = {readonly accounts: readonly string[]; readonly names: readonly string[]};

/**
 * A change that touches many files. It is recorded with the order that causes it, and repeated until it is
 * through, so that neither a crash nor a full disk can leave it half done.
 */
export type PendingOperation =
	| {readonly type: 'erase'; readonly accounts: readonly string[]; readonly names: readonly string[]}
	| {readonly type: 'rebuild'; readonly accounts: readonly string[]}
	| {
			readonly type: 'strike';
			readonly game: string;
			readonly players: readonly string[];
			readonly isStruck: boolean;
	  };

/** Files that have yet to follow a key to its new account: the profile, or all but the games. */
export type Handover = {readonly from: string; readonly to: string; readonly isProfileOnly: boolean};

export type Pass = {
	/** Only this is kept of it. */
	readonly hash: string;
	readonly account: string;
	/** The key whose holder asked for it. It is good for no longer than that key is. */
	readonly askedBy?: string;
};

export type Pupil = {
	readonly account: string;
	readonly fullName: string;
	/** What fitted the screen, and was free, when they were listed. */
	readonly name: string;
	readonly classId: string;
	/** When they first became a pupil, and when they came into that class. Earlier releases kept neither. */
	readonly listedAt?: number;
	readonly since?: number;
	/** What the school knows them by. */
	readonly schoolId?: string;
	readonly address?: string;
};

export type SchoolClass = {readonly id: string; readonly name: string};

/** A server's first class, as it is called if no name is given. */
export const firstClass: SchoolClass = {id: 'first', name: 'class'};

export type AccountList = {
	/** A key that is not named here belongs to the account with the key's own id. */
	readonly keys: readonly {readonly key: string; readonly account: string}[];
	readonly links: readonly Link[];
	/** Oldest first. A player keeps the id of their oldest account. */
	readonly labels: readonly Label[];
	/** The latest versions of the keys file, oldest first, so that one that is put back is known again. */
	readonly versions: readonly {readonly number: number; readonly digest: string}[];
	/** Names that the admin has given, which their players cannot change. */
	readonly names: readonly {readonly account: string; readonly name: string}[];
	/** What players are called whose label or given name breaks the rule for names, such as `Ada2`. */
	readonly numbered: readonly {readonly account: string; readonly name: string}[];
	readonly passes: readonly Pass[];
	readonly classes: readonly SchoolClass[];
	readonly pupils: readonly Pupil[];
	/** Their ids stay in their opponents' games and in tournaments, with no name. */
	readonly erased: readonly string[];
	readonly banned: readonly string[];
	/** They may not chat. */
	readonly muted: readonly string[];
	/** Somebody with no pass, PIN, listed key or name is not admitted. */
	readonly isClosed: boolean;
	readonly handovers: readonly Handover[];
	readonly pendingOperations: readonly PendingOperation[];
};

export const noAccounts: AccountList = {
	keys: [],
	links: [],
	labels: [],
	versions: [],
	names: [],
	numbered: [],
	passes: [],
	classes: [],
	pupils: [],
	erased: [],
	banned: [],
	muted: [],
	isClosed: false,
	handovers: [],
	pendingOperations: [],
};

/** Begins the id of an account that was not made for a key. */
export const keylessPrefix = 'a-';

/** What a change to the list needs to know of the data folder. */
export type AccountFacts = {
	hasGames(account: string): boolean;
	/** Anything stored but games and a profile, such as puzzles. */
	hasBelongings(account: string): boolean;
	newAccount(): string;
};
