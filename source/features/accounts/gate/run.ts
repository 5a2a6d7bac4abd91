import type {Request} from '../../../cli/command.ts';
import {menu, menuRequest} from '../../../cli/commands/game.ts';
import {fail, isReply, printLines, type UsageReply} from '../../../cli/io/output.ts';
import type {GateOptions} from '../../../cli/server/gate-part.ts';
import {parseStartCommand, remoteRequest, runRemote} from '../../../cli/server/remote.ts';
import {type Caller, withSession} from '../../../cli/with-session.ts';
import type {StartCommand} from '../../../client/actions.ts';
import type {GameStore} from '../../../client/game-store.ts';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import {storageCause} from '../../../host/resources.ts';
import type {RemoteCommand} from '../../../server/admission/remote-command.ts';
import type {Stdio} from '../../../terminal/terminal.ts';
import type {Door} from '../doors.ts';
import {closedToStrangers} from '../host/logins.ts';
import {loginsOf} from '../host/service.ts';
import type {Arrival} from './arrival.ts';
import {inLines, onScreen, type Questions} from './ask.ts';
import {bringAlong, keepBeforeLeaving, orDiskRefusal} from './guest-games.ts';
import {RemoteSignIn} from './remote-sign-in.ts';
import {holderOfTicket} from './ticket.ts';

/** One remote command on its way through the gate. It runs again as the new player after each sign-in or sign-out. */
class GatedCommand {
	readonly #options: GateOptions;
	readonly #remote: RemoteCommand;
	readonly #signIn: RemoteSignIn;
	readonly #isPlain: boolean;
	/** The guests whom it has played as, whose accounts are kept until it is over. */
	readonly #guests = new Set<string>();
	/** Aborted by Ctrl+C at one of the gate's questions. */
	readonly #quit = new AbortController();
	#request: Request | UsageReply;
	#hasBegun = false;
	/** The browser's, until it has been asked about or another has signed in. */
	#ticket: string | undefined;
	/** The browser came with a sign-in that has ended, so its player is asked for their pass. */
	#wasForgotten = false;

	constructor(options: GateOptions, remote: RemoteCommand) {
		this.#options = options;
		this.#remote = remote;
		this.#signIn = new RemoteSignIn(options.host, remote);
		this.#request = remoteRequest(options.commands, remote.command);
		this.#isPlain = !remote.stdio.terminal || (!isReply(this.#request) && this.#request.plain);
	}

	async run(): Promise<number> {
		const outcome = await this.#signIn.withOffered();
		if (isRefusal(outcome)) {
			return fail(this.#remote.stdio, outcome);
		}

		this.#wasForgotten = outcome === 'forgotten';
		this.#ticket = this.#signIn.isSignedIn ? undefined : this.#remote.browser?.offeredTicket;
		try {
			const code = await this.#runAsEachPlayer();
			await this.#offerToKeepGames();
			await this.#signIn.close();
			return code;
		} finally {
			await Promise.all([...this.#guests].map((guest) => loginsOf(this.#options.host).guests.leave(guest)));
		}
	}

	async #runAsEachPlayer(): Promise<number> {
		const {stdio} = this.#remote;
		let next: Arrival | undefined = {};
		let code = 0;
		while (next && !stdio.signal.aborted) {
			const arrival: Arrival = next;
			const changed = new AbortController();
			next = undefined;
			this.#signIn.onChange = (change): void => {
				next = change;
				changed.abort();
			};

			this.#remote.onUnseated(() => this.#signIn.onChange({}));
			code = await this.#runAsPlayer(
				{...stdio, signal: AbortSignal.any([stdio.signal, changed.signal, this.#quit.signal])},
				arrival,
			);
		}

		return code;
	}

	/** Runs until the command is over, or the player has changed. */
	async #runAsPlayer(stdio: Stdio, arrival: Arrival): Promise<number> {
		const {identity} = this.#signIn;
		if (identity.kind === 'guest' && !this.#guests.has(identity.id)) {
			this.#guests.add(identity.id);
			await loginsOf(this.#options.host).guests.arrive(identity.id);
		}

		if (identity.kind === 'guest' && (await this.#carriesOn(stdio))) {
			return 0;
		}

		const {whyShutOut} = this.#remote;
		if (whyShutOut !== undefined) {
			return this.#shutOut(stdio, whyShutOut);
		}

		await this.#welcome(stdio, arrival);
		if (stdio.signal.aborted || (this.#hasBegun && !this.#showsScreen)) {
			return 0;
		}

		// The command itself has been carried out, for the player before.
		this.#request = this.#hasBegun ? menuRequest : this.#request;
		this.#hasBegun = true;
		const door = arrival.door ?? (await this.#doorAwaiting());
		const newPass = arrival.door && arrival.newPass;
		const caller = this.#callerWith(stdio);
		return door
			? withSession(caller, !this.#isPlain, (context) => door.leadIn(context, newPass))
			: runRemote(this.#request, caller);
	}

	/** Asks once whether to carry on as the player whom a door made in this browser, and tells whether they do. */
	async #carriesOn(stdio: Stdio): Promise<boolean> {
		const ticket = this.#ticket;
		this.#ticket = undefined;
		const earlier = ticket && (await orDiskRefusal(() => holderOfTicket(this.#options.host, ticket)));
		if (!earlier || isRefusal(earlier) || !(await this.#questions(stdio).carryOn(earlier.name))) {
			return false;
		}

		const refusal = await this.#signIn.pins.carryOn(earlier);
		printLines(stdio, refusal ? [`${refusal.refused}.`] : []);
		return !refusal;
	}

	/** Where somebody who has asked for nothing is led. With a key and the full screen, the menu shows the way. */
	async #doorAwaiting(): Promise<Door | undefined> {
		const {identity, isSignedIn} = this.#signIn;
		const isAtMenu =
			this.#remote.stdio.isInteractive && !isReply(this.#request) && this.#request.command === menu;
		if (!isAtMenu || identity.kind === 'guest' || !(isSignedIn || this.#isPlain)) {
			return undefined;
		}

		const door = await orDiskRefusal(() => loginsOf(this.#options.host).doors.awaiting(identity.id));
		return isRefusal(door) ? undefined : door;
	}

	get #showsScreen(): boolean {
		const request = this.#request;
		return !this.#isPlain && !isReply(request) && request.command.showsScreen?.(request.values) === true;
	}

	#questions(stdio: Stdio, name = 'guest'): Questions {
		const {resources} = this.#options.host;
		return stdio.terminal && !this.#isPlain
			? onScreen(resources, stdio, stdio.terminal, {name, quit: (): void => this.#quit.abort()})
			: inLines(resources, stdio);
	}

	async #shutOut(stdio: Stdio, reason: string): Promise<number> {
		// Lines that were cut short still wait for input, and would swallow an answer.
		if (stdio.isInteractive && (!this.#hasBegun || this.#showsScreen)) {
			await this.#questions(stdio).signIn(this.#signIn, reason);
			return 1;
		}

		const needsAdvice = reason === closedToStrangers && !stdio.isInteractive;
		const advice = needsAdvice ? ' Send your pass as BATTLESHIP_PASS, or connect with a terminal.' : '';
		stdio.writeError(`${reason}${advice}\n`);
		return 1;
	}

	/** What is said or asked before the command runs as this player. */
	async #welcome(stdio: Stdio, {door, newPass, formerGuest}: Arrival): Promise<void> {
		const {host} = this.#options;
		const {identity} = this.#signIn;
		if (identity.kind === 'guest' && (await this.#isGuestAsked())) {
			await this.#questions(stdio).signIn(this.#signIn);
		} else if (newPass !== undefined && !door) {
			const [name] = await host.storage.names.namesOf([identity.id]);
			const memory = this.#signIn.canRemember ? ' This browser remembers you until you sign out.' : '';
			const questions = this.#showsScreen ? this.#questions(stdio, name) : inLines(host.resources, stdio);
			await questions.showPass(newPass, `You are ${name}, and your games are kept.${memory}`);
		} else if (stdio.isInteractive && (await this.#hasPlayed(formerGuest)) && formerGuest !== undefined) {
			const [name] = await host.storage.names.namesOf([identity.id]);
			const refusal =
				(await this.#questions(stdio, name).bringAlong()) && (await bringAlong(host, formerGuest, identity));
			printLines(stdio, refusal ? [`${refusal.refused}.`] : []);
		}
	}

	async #hasPlayed(guest: string | undefined): Promise<boolean> {
		const answer = guest && (await this.#options.host.storage.guests.hasPlayed(guest).catch(storageCause));
		return answer === true;
	}

	/** Whether a guest is asked for a pass or a PIN before their command runs. */
	async #isGuestAsked(): Promise<boolean> {
		const logins = loginsOf(this.#options.host);
		const request = this.#request;
		if (isReply(request)) {
			return false;
		}

		// An invitation opens in a new tab, where even somebody with a pass is a guest.
		if (this.#remote.browser && request.command.name === 'join' && !this.#hasBegun) {
			return logins.canAnybodySignIn();
		}

		if (!this.#remote.stdio.isInteractive || request.command !== menu) {
			return false;
		}

		// The full screen has a way to sign in on its menu. The plain game has no menu, so it asks if there is any pass.
		if (this.#isPlain) {
			return this.#wasForgotten || logins.canAnybodySignIn();
		}

		return this.#wasForgotten || logins.doors.isAnyOpen().catch(() => false);
	}

	/** Nothing identifies a guest over SSH, so their account goes when they do. */
	async #offerToKeepGames(): Promise<void> {
		const {stdio, browser, login} = this.#remote;
		const {identity} = this.#signIn;
		const wouldLose = !browser && identity.kind === 'guest' && (await this.#hasPlayed(identity.id));
		if (wouldLose && stdio.isInteractive && !stdio.signal.aborted) {
			printLines(stdio, await keepBeforeLeaving(this.#options.host, login, this.#questions(stdio)));
		}
	}

	#callerWith(stdio: Stdio): Caller {
		const {host, features, commands, progress} = this.#options;
		const {identity, isSignedIn} = this.#signIn;
		return {
			host,
			features,
			progress,
			identity,
			stdio,
			clock: host.resources.clock,
			onSession: (session): void => this.#prepare(session),
			remote: {
				credential: isSignedIn ? 'pass' : this.#remote.credential,
				parseStartCommand: (line): StartCommand | Refusal => parseStartCommand(commands, line),
			},
		};
	}

	#prepare(session: GameStore): void {
		const remote = this.#remote;
		const {isSignedIn} = this.#signIn;
		function tellName(): void {
			const {name} = session.player.get();
			remote.onName(name);
			if (isSignedIn) {
				remote.browser?.showSignedIn(name);
			}
		}

		session.signIn = this.#signIn;
		session.isInBrowser = remote.browser !== undefined;
		session.player.subscribe(tellName);
		tellName();
	}
}

export function runWithSignIn(options: GateOptions, remote: RemoteCommand): Promise<number> {
	return new GatedCommand(options, remote).run();
}
