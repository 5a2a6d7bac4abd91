import type {Cancel} from '../../common/clock.ts';
import {playerIdOf} from '../../protocol/accounts/views.ts';
import {rateLimit} from './limits.ts';
import {type Admission, type Credential, describeCredential, type Login} from './login.ts';
import type {AdmissionOptions} from './options.ts';
import type {CommandRequest, ConnectedUser, DisconnectReason} from './remote-command.ts';
import type {Seats} from './seats.ts';
import {VisitLog} from './visit-log.ts';

export type Peer = {readonly address: string; readonly port: number | undefined};

/** The two ways in which admission can end a visit. The transport then calls `close`. */
export type Transport = {
	/** Tells the player why, restores their terminal, and resolves when the connection has gone. */
	end(reason: DisconnectReason): Promise<void>;
	/** Cuts the connection without a word. */
	destroy(): void;
};

export type VisitOptions = AdmissionOptions & {
	readonly seats: Seats;
	readonly isOverAddressLimit: boolean;
	onClose(): void;
};

/** Whom one running command plays as, and how to free its seat if it has one. */
type Running = {login: Login; player: string | undefined; freeSeat?(): void};

const faultSentence = 'Sorry, something went wrong on the server. Every shot that you saw is saved.';

/** One SSH connection or one browser tab: its login, its seats, its limits and its lines in the log. */
export class Visit {
	readonly log: VisitLog;
	readonly #address: string;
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
		this.#address = peer.address;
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

		const players = new Map(all.map(({login, player}) => [login, player]));
		return [...players].map(([login, player]) => ({login, player, name: this.log.name}));
	}

	logIn(login: Login): void {
		this.#latest = {login, player: undefined};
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
		const {gate, heldSeats, onFault} = this.#options;
		const {command, stdio, offeredPass, browser} = request;
		const {identity, name, refusal, mustSignIn} = await gate.identify(login);
		const running: Running = {login, player: playerIdOf(identity)};
		this.#latest = running;
		this.log.name ??= name;
		const noRoom = this.#whyNoRoom(running.player);
		const mayOwnHeldSeat = (offeredPass ?? browser?.offeredToken) !== undefined && heldSeats().length > 0;
		const whyNot = refusal ?? (mayOwnHeldSeat ? undefined : noRoom);
		if (whyNot !== undefined) {
			this.log.write('refused', 'refused a player', whyNot);
			stdio.writeError(`${whyNot}\n`);
			return 1;
		}

		running.freeSeat = mustSignIn || noRoom ? undefined : this.#options.seats.take(running.player);
		this.#running.add(running);
		try {
			return await gate.run({
				login,
				identity,
				command,
				stdio,
				offeredPass,
				credential: describeCredential(login.credential),
				address: this.#address,
				browser,
				get mustSignIn(): boolean {
					return !running.freeSeat;
				},
				onName: (shown): void => this.log.setName(shown),
				switchTo: (credential): Promise<Admission> => this.#switch(running, credential),
			});
		} catch (error) {
			onFault(error);
			stdio.writeError(`${faultSentence}\n`);
			return 1;
		} finally {
			running.freeSeat?.();
			this.#running.delete(running);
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

	#whyNoRoom(player: string | undefined): string | undefined {
		const {seats, limits, isOverAddressLimit} = this.#options;
		if (seats.isHeldFor(player)) {
			return undefined;
		}

		if (isOverAddressLimit) {
			return `Too many connections from your address: the limit is ${limits.connectionsPerAddress}.`;
		}

		return seats.isFull
			? `The server is full: the limit on players is ${limits.players}. Try again later.`
			: undefined;
	}

	async #switch(running: Running, credential: Credential): Promise<Admission> {
		const {gate, seats} = this.#options;
		const login = {name: running.login.name, credential};
		const admission = await gate.identify(login);
		const player = playerIdOf(admission.identity);
		const needsSeat = !admission.mustSignIn;
		const refusal =
			admission.refusal ?? (needsSeat && !running.freeSeat ? this.#whyNoRoom(player) : undefined);
		if (refusal !== undefined) {
			this.log.write('refused', 'refused a player', refusal);
			return {...admission, refusal};
		}

		// A command that ended meanwhile must not take a seat that nothing would free.
		if (this.#running.has(running)) {
			running.freeSeat?.();
			Object.assign(running, {login, player, freeSeat: needsSeat ? seats.take(player) : undefined});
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
