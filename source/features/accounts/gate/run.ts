import type {Request} from '../../../cli/command.ts';
import {menu} from '../../../cli/commands/game.ts';
import {fail, isReply, type UsageReply} from '../../../cli/io/output.ts';
import type {GateOptions} from '../../../cli/server/gate-part.ts';
import {parseStartCommand, remoteRequest, runRemote} from '../../../cli/server/remote.ts';
import {type Caller, withSession} from '../../../cli/with-session.ts';
import type {StartCommand} from '../../../client/actions.ts';
import type {GameStore} from '../../../client/game-store.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {RemoteCommand} from '../../../server/admission/remote-command.ts';
import {loginsOf} from '../host/service.ts';
import {askToSignIn} from './ask.ts';
import {type Arrival, RemoteSignIn} from './remote-sign-in.ts';

const signInFirst =
	'This server admits only the players whom it knows. Send your pass as BATTLESHIP_PASS, or connect with a terminal';

/** One remote command on its way through the gate. */
type Run = GateOptions & {
	readonly remote: RemoteCommand;
	readonly signIn: RemoteSignIn;
	readonly request: Request | UsageReply;
	/** The browser came with a sign-in that has ended, so its player is asked for their pass. */
	readonly wasForgotten: boolean;
};

/** Runs a remote command, after a sign-in where one is needed, and again as the new player after each sign-in or sign-out. */
export async function runWithSignIn(options: GateOptions, remote: RemoteCommand): Promise<number> {
	const {host, commands} = options;
	const request = remoteRequest(commands, remote.command);
	const signIn = new RemoteSignIn(host, remote);
	const outcome = await signIn.withOffered();
	if (isRefusal(outcome)) {
		return fail(remote.stdio, outcome);
	}

	const run = {...options, remote, signIn, request, wasForgotten: outcome === 'forgotten'};
	let next: Arrival | undefined = {};
	let code = 0;
	while (next && !remote.stdio.signal.aborted) {
		const arrival: Arrival = next;
		const changed = new AbortController();
		next = undefined;
		signIn.onChange = (change): void => {
			next = change;
			changed.abort();
		};

		code = await runAsPlayer(run, callerFor(run, changed.signal), arrival);
	}

	await signIn.close();
	return code;
}

function callerFor({host, features, remote, signIn, commands}: Run, changed: AbortSignal): Caller {
	function onSession(session: GameStore): void {
		function tellName(): void {
			const {name} = session.player.get();
			remote.onName(name);
			if (signIn.isSignedIn) {
				remote.browser?.showSignedIn(name);
			}
		}

		session.signIn = signIn;
		session.isInBrowser = remote.browser !== undefined;
		session.player.subscribe(tellName);
		tellName();
	}

	return {
		host,
		features,
		onSession,
		clock: host.resources.clock,
		identity: signIn.identity,
		stdio: {...remote.stdio, signal: AbortSignal.any([remote.stdio.signal, changed])},
		remote: {
			credential: signIn.isSignedIn ? 'pass' : remote.credential,
			parseStartCommand: (line): StartCommand | Refusal => parseStartCommand(commands, line),
		},
	};
}

/** Runs until the command is over, or the player has changed. */
async function runAsPlayer(run: Run, caller: Caller, {door, newPass}: Arrival): Promise<number> {
	const {remote, signIn, request} = run;
	const isPlain = !isReply(request) && request.plain;
	const isGuest = caller.identity.kind === 'guest';
	if (isGuest && remote.mustSignIn) {
		if (!remote.stdio.isInteractive) {
			return fail(remote.stdio, refuse(signInFirst));
		}

		await askToSignIn(caller, signIn, {isPlain, mayBeGuest: false});
		return 1;
	}

	if (isGuest && (await isGuestAsked(run))) {
		await askToSignIn(caller, signIn, {isPlain, mayBeGuest: true});
	}

	if (caller.stdio.signal.aborted) {
		return 0;
	}

	return door
		? withSession(caller, !isPlain, (context) => door.leadIn(context, newPass))
		: runRemote(request, caller);
}

/** Whether a guest is asked for a pass or a PIN before their command runs. */
async function isGuestAsked({host, remote, request, wasForgotten}: Run): Promise<boolean> {
	const logins = loginsOf(host);
	if (isReply(request)) {
		return false;
	}

	// An invitation opens in a new tab, where even somebody with a pass is a guest.
	if (remote.browser && request.command.name === 'join') {
		return logins.canAnybodySignIn();
	}

	if (!remote.stdio.isInteractive || request.command !== menu) {
		return false;
	}

	// The full screen has a way to sign in on its menu. The plain game has no menu, so it asks if there is any pass.
	if (request.plain) {
		return wasForgotten || logins.canAnybodySignIn();
	}

	return wasForgotten || logins.doors.isAnyOpen().catch(() => false);
}
