import type {AdmissionOptions} from './options.ts';
import type {ConnectedUser} from './remote-command.ts';
import {Seats} from './seats.ts';
import {type Peer, type Transport, Visit} from './visit.ts';

/** A server that is listening. */
export type Server = Pick<Visits, 'users' | 'dismiss' | 'unseatGuests' | 'close'> & {
	readonly port: number;
	readonly webPort: number | undefined;
};

/** A connection past a limit logs in just to be told so; beyond this many more, it is cut off unanswered. */
const spareConnections = 16;

/** Everybody who is connected, over SSH or the web, counted against one set of limits. */
export class Visits {
	readonly options: AdmissionOptions;
	/** The most that may be open at once, with those that are still logging in. */
	readonly most: number;
	readonly mostPerAddress: number;
	readonly #all = new Set<Visit>();
	readonly #perAddress = new Map<string, number>();
	readonly #seats: Seats;

	constructor(options: AdmissionOptions) {
		const {limits, heldSeats} = options;
		this.options = options;
		this.mostPerAddress = limits.connectionsPerAddress + spareConnections;
		this.most = 2 * limits.players + this.mostPerAddress;
		this.#seats = new Seats(limits.players, heldSeats);
	}

	/** Gives nothing if there are too many, and then the transport is to cut the client off. */
	open(peer: Peer, transport: Transport): Visit | undefined {
		const {limits, log} = this.options;
		const {address} = peer;
		const fromAddress = (this.#perAddress.get(address) ?? 0) + 1;
		if (address === '' || fromAddress > this.mostPerAddress || this.#all.size >= this.most) {
			const reason = 'too many connections';
			log(`${address} refused: ${reason}`, {event: 'refused', address, reason});
			return undefined;
		}

		const visit: Visit = new Visit(peer, transport, {
			...this.options,
			seats: this.#seats,
			isOverAddressLimit: fromAddress > limits.connectionsPerAddress,
			onClose: (): void => this.#forget(visit, address),
		});
		this.#perAddress.set(address, fromAddress);
		this.#all.add(visit);
		return visit;
	}

	users(): ConnectedUser[] {
		return [...this.#all].flatMap(({users}) => users);
	}

	/** Ends each visit that is given a reason to hear, and resolves with their number once they have gone. */
	async dismiss(reasonFor: (user: ConnectedUser) => string | undefined): Promise<number> {
		const endings = [...this.#all].flatMap((visit) => {
			const message = visit.users.map((user) => reasonFor(user)).find((reason) => reason !== undefined);
			return message === undefined ? [] : [visit.end({message, code: 1})];
		});
		return (await Promise.all(endings)).length;
	}

	/** They can do nothing more but sign in. */
	unseatGuests(reason: string): void {
		for (const visit of this.#all) {
			visit.unseatGuests(reason);
		}
	}

	/** Tells the players that the server is stopping, and restores their terminals. */
	async close(): Promise<void> {
		const message =
			"The server is shutting down. Games can be resumed later, but a guest's only in the same browser.";
		await Promise.all([...this.#all].map((visit) => visit.end({message, code: 0, isShutdown: true})));
	}

	#forget(visit: Visit, address: string): void {
		const left = (this.#perAddress.get(address) ?? 1) - 1;
		this.#all.delete(visit);
		if (left > 0) {
			this.#perAddress.set(address, left);
		} else {
			this.#perAddress.delete(address);
		}
	}
}
