import type {Cancel} from '../../common/clock.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {rateLimit} from './limits.ts';
import {type Admission, type Admitted, type Credential, describeCredential, type Login} from './login.ts';
import type {AdmissionOptions} from './options.ts';
import type {CommandRequest, ConnectedUser, DisconnectReason} from './remote-command.ts';
import type {SeatedGuest, Seats} from './seats.ts';
import {VisitLog} from './visit-log.ts';

export type Peer = {readonly address: string; readonly port: number | undefined};

/** The two ways in which admission can end a visit. The transport then calls `close`. */
export type Transport = {
	/** Tells the player why, restores their terminal, and resolves when the connection has gone. */
	end(reason: DisconnectReason): Promise<void>;
	/** Cuts the connection without a word. */
	destroy(): void;
};

type VisitOptions = AdmissionOptions & {
	readonly seats: Seats;
	readonly isOverAddressLimit: boolean;
	onClose(): void;
};

/** Whom one command plays as, and its seat or why it has none. */
type Running = {
	login: Login;
	identity?: Admitted['identity'];
	freeSeat?(): void;
	whyShutOut?: string;
	onUnseated?(): void;
};

const seatNeeded = 'The server is full, and a player needs your seat. Sign in, or try again later.';
const faultSentence = 'Sorry, something went wrong on the server. Every shot that you saw is saved.';

/** One SSH connection or one browser tab: its login, its seats, its limits and its lines in the log. */
export class Visit {
	readonly log: VisitLog;
	readonly address: string;
	readonly #transport: Transport;
	readonly #options: VisitOptions;
	readonly #running = new Set<Running>();
	readonly #isInputInRate: (bytes: number) => boolean;
	/** Who the client was when it logged in, or when its last command ended. */
	#latest: Running | undefined;
	#lastInput: number;
	#cancelTimer: Cancel;
	#ending: Promise<void> | undefined;
	#isClosed = false;

	constructor(peer: Peer, transport: Transport, options: VisitOptions) {
		const {limits, clock} = options;
		this.log = new VisitLog(`${peer.address}:${peer.port}`, options.log);
		this.address = peer.address;
		this.#transport = transport;
		this.#options = options;
		this.#lastInput = clock.elapsed();
		this.#isInputInRate = rateLimit(limits.inputBurstBytes, limits.inputBytesPerSecond, clock.elapsed);
		this.#cancelTimer = clock.after(limits.loginSeconds * 1000, () =>
			this.drop(`no login within ${limits.loginSeconds} seconds`),
		);
	}

	get isEnding(): boolean {
		return this.#ending !== undefined;
	}

	/** More than one only where commands that share an SSH connection have signed in differently. */
	get users(): ConnectedUser[] {
		const all = [...this.#running];
		if (all.length === 0 && this.#latest) {
			all.push(this.#latest);
		}

		const users = all.map(({login, identity, freeSeat}) => ({
			login,
			player: identity?.id,
			name: this.log.name,
			isGuest: identity?.kind === 'guest',
			hasSeat: freeSeat !== undefined,
		}));
		return [...new Map(users.map((user) => [user.login, user])).values()];
	}

	logIn(login: Login): void {
		this.#latest = {login};
		this.log.credential = describeCredential(login.credential);
		this.#cancelTimer();
		if (!this.#isClosed) {
			this.#watchIdleness();
		}
	}

	/** Counts what the player has typed against the limit on input, and as a sign of life. */
	noteInput(bytes: number): void {
		const {limits, clock} = this.#options;
		this.#lastInput = clock.elapsed();
		if (!this.#isInputInRate(bytes)) {
			const limit = `${limits.inputBurstBytes / 1024} KB at once and ${limits.inputBytesPerSecond / 1024} KB a second`;
			this.end({message: `Too much input: the limit is ${limit}.`, code: 1});
		}
	}

	/** Runs a command, or tells the client why not, and gives the exit code. It never rejects. */
	async run(login: Login, request: CommandRequest): Promise<number> {
		const {gate, onFault} = this.#options;
		const {stdio} = request;
		const admission = await gate.identify(login);
		if ('refusal' in admission) {
			this.log.name ??= admission.name;
			return this.#turnAway(stdio, admission.refusal);
		}

		const noRoom = this.#findRoom(admission);
		if (noRoom !== undefined && !this.#mightFindRoomAsPlayer(admission, request)) {
			return this.#turnAway(stdio, noRoom);
		}

		const running: Running = {login};
		this.#latest = running;
		this.#running.add(running);
		this.#seat(running, {...admission, whyShutOut: admission.whyShutOut ?? noRoom});
		try {
			return await gate.run({
				...request,
				login,
				identity: admission.identity,
				credential: describeCredential(login.credential),
				address: this.address,
				get whyShutOut(): string | undefined {
					return running.whyShutOut;
				},
				onName: (shown): void => this.log.setName(shown),
				onUnseated(listener): void {
					running.onUnseated = listener;
				},
				switchTo: (credential): Promise<Admission> => this.#switch(running, credential),
			});
		} catch (error) {
			onFault(error);
			stdio.writeError(`${faultSentence}\n`);
			return 1;
		} finally {
			running.freeSeat?.();
			running.freeSeat = undefined;
			this.#running.delete(running);
		}
	}

	unseatGuests(reason: string): void {
		for (const running of this.#running) {
			if (running.identity?.kind === 'guest' && running.freeSeat) {
				this.#unseat(running, reason);
			}
		}
	}

	end(reason: DisconnectReason): Promise<void> {
		if (!this.#ending) {
			this.log.write('ended', 'ended', reason.message);
			this.#ending = this.#transport.end(reason);
		}

		return this.#ending;
	}

	drop(reason: string): void {
		if (!this.#isClosed && !this.#ending) {
			this.#ending = Promise.resolve();
			this.log.write('dropped', 'dropped', reason);
		}

		this.#transport.destroy();
	}

	/** The transport calls this once the client has gone for good. */
	close(): void {
		if (!this.#isClosed) {
			this.#isClosed = true;
			this.#cancelTimer();
			this.#options.onClose();
			if (this.#latest) {
				this.log.write('left', 'left');
			}
		}
	}

	#turnAway(stdio: Stdio, reason: string): 1 {
		this.log.write('refused', 'refused a player', reason);
		stdio.writeError(`${reason}\n`);
		return 1;
	}

	/** Has a guest give way to a player if need be. Gives the reason if there is no room all the same. */
	#findRoom({identity}: Admitted): string | undefined {
		const {seats, limits, isOverAddressLimit} = this.#options;
		if (seats.isHeldFor(identity.id)) {
			return undefined;
		}

		if (isOverAddressLimit) {
			return `Too many connections from your address: the limit is ${limits.connectionsPerAddress}.`;
		}

		if (seats.isFull && identity.kind !== 'guest') {
			seats.guests[0]?.unseat(seatNeeded);
		}

		return seats.isFull
			? `The server is full: the limit on players is ${limits.players}. Try again later.`
			: undefined;
	}

	/** Whether signing in could lead to a seat that is held, or to a guest's. */
	#mightFindRoomAsPlayer({identity}: Admitted, {offeredPass, browser, stdio}: CommandRequest): boolean {
		const {seats, heldSeats, isOverAddressLimit} = this.#options;
		const hasOffer = (offeredPass ?? browser?.offeredToken) !== undefined;
		const canDisplace = !isOverAddressLimit && seats.guests.length > 0;
		return hasOffer
			? canDisplace || heldSeats().length > 0
			: canDisplace && identity.kind === 'guest' && stdio.isInteractive;
	}

	#seat(running: Running, {identity, whyShutOut}: Admitted): void {
		const {credential} = running.login;
		const guest: SeatedGuest = {
			canReturn: credential.kind === 'guest' && credential.canReturn,
			lastInput: (): number => this.#lastInput,
			unseat: (reason): void => this.#unseat(running, reason),
		};
		running.freeSeat?.();
		running.freeSeat = undefined;
		running.identity = identity;
		running.whyShutOut = whyShutOut;
		if (whyShutOut === undefined) {
			running.freeSeat = this.#options.seats.take(identity.id, identity.kind === 'guest' ? guest : undefined);
		}
	}

	#unseat(running: Running, reason: string): void {
		running.freeSeat?.();
		running.freeSeat = undefined;
		running.whyShutOut = reason;
		this.log.write('unseated', 'lost their seat', reason);
		running.onUnseated?.();
	}

	async #switch(running: Running, credential: Credential): Promise<Admission> {
		const login = {name: running.login.name, credential};
		let admission = await this.#options.gate.identify(login);
		// A command that ended meanwhile must not take a seat that nothing would free.
		const isRunning = this.#running.has(running);
		if (isRunning && !('refusal' in admission) && admission.whyShutOut === undefined && !running.freeSeat) {
			const refusal = this.#findRoom(admission);
			admission = refusal === undefined ? admission : {refusal};
		}

		if ('refusal' in admission) {
			this.log.write('refused', 'refused a player', admission.refusal);
		} else if (isRunning) {
			running.login = login;
			this.#seat(running, admission);
			this.log.changeCredential(describeCredential(credential));
		}

		return admission;
	}

	#watchIdleness(): void {
		const {limits, clock, mayStayIdle} = this.#options;
		if (this.users.some(({player}) => player !== undefined && mayStayIdle(player))) {
			this.#lastInput = clock.elapsed();
		}

		const left = this.#lastInput + limits.idleMinutes * 60_000 - clock.elapsed();
		if (left > 0) {
			this.#cancelTimer = clock.after(left, () => this.#watchIdleness());
		} else {
			this.end({message: `Disconnected after ${limits.idleMinutes} minutes without a key.`, code: 1});
		}
	}
}
