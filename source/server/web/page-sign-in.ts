import type {Hello, ServerMessage} from '../../protocol/web/messages.ts';
import type {Browser} from '../admission/remote-command.ts';

/** Tells a page whom it is signed in as, and can tell it again after it has been away. */
export class PageSignIn {
	readonly #send: (message: ServerMessage) => void;
	/** The latest message of each type. A sign-out is never repeated, since that would end later sign-ins in other tabs. */
	readonly #standing = new Map<ServerMessage['type'], ServerMessage>();

	constructor(send: (message: ServerMessage) => void) {
		this.#send = send;
	}

	browserOf(
		{signInToken: offeredToken, ticket: offeredTicket, remembersPass = false}: Hello,
		hasHeard: Browser['hasHeard'],
	): Browser {
		return {
			hasHeard,
			offeredToken,
			remembersPass,
			keep: (signInToken, isRemembered): void => this.#state({type: 'keepSignIn', signInToken, isRemembered}),
			offeredTicket,
			keepTicket: (ticket): void => this.#state({type: 'keepTicket', ticket}),
			showSignedIn: (name): void => this.#state({type: 'signedInAs', name}),
			forget: (): void => this.#withdraw({type: 'forgetSignIn'}),
			signOut: (): void => this.#withdraw({type: 'signedOut'}),
		};
	}

	sendAgain(): void {
		for (const message of this.#standing.values()) {
			this.#send(message);
		}
	}

	#state(message: ServerMessage): void {
		this.#standing.set(message.type, message);
		this.#send(message);
	}

	#withdraw(message: ServerMessage): void {
		this.#standing.clear();
		this.#send(message);
	}
}
