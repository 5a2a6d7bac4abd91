import {createElement} from 'react';
import type {Accounts} from '../../admin/accounts/accounts.ts';
import {openPins} from '../../admin/lessons/pins.ts';
import type {StartCommand} from '../../client/actions.ts';
import type {SignIn} from '../../client/sign-in.ts';
import {describeNewPass} from '../../client/sign-in.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Feature} from '../../feature.ts';
import type {Host} from '../../host/host.ts';
import {signInPlain} from '../../plain/accounts/sign-in.ts';
import {playerIdOf} from '../../protocol/accounts/views.ts';
import type {RemoteCommand} from '../../server/admission/remote-command.ts';
import type {Terminal} from '../../terminal/terminal.ts';
import {SignInScreen} from '../../ui/screens/accounts/sign-in.tsx';
import {waitingRoom} from '../../ui/screens/events/waiting-room.tsx';
import {tournamentScreen} from '../../ui/screens/tournaments/entry.tsx';
import type {CommandDefinition, Request} from '../command.ts';
import {loadCommands} from '../command-table.ts';
import {menu, runGame} from '../commands/game.ts';
import {openLineIo} from '../io/open-line-io.ts';
import {fail, isReply, printLines, type UsageReply} from '../io/output.ts';
import {showScreen} from '../io/show-screen.ts';
import type {Caller} from '../with-session.ts';
import {withSession} from '../with-session.ts';
import type {SignedIn} from './connection-sign-in.ts';
import {ConnectionSignIn} from './connection-sign-in.ts';
import {detachedCaller} from './detached-caller.ts';
import {parseStartCommand, remoteRequest, runRemote} from './remote.ts';

const signInFirst =
	'This server admits only the players whom it knows. Send your pass as BATTLESHIP_PASS, or connect with a terminal';

/** Nothing but the question can be reached from here. */
async function askToSignIn(
	caller: Caller,
	signIn: SignIn,
	inLines: boolean,
	mayBeGuest: boolean,
): Promise<void> {
	const {stdio, host} = caller;
	if (inLines || !stdio.terminal) {
		await signInPlain(
			openLineIo(stdio, caller.clock),
			signIn,
			caller.identity.kind === 'guest',
			mayBeGuest ? 'guest' : 'quit',
		);
		return;
	}

	const root = createElement(SignInScreen, {
		signIn,
		otherwise: mayBeGuest ? 'Or press Esc to play as a guest.' : undefined,
	});
	await withSession(detachedCaller(host.resources, stdio, 'guest'), true, (context) =>
		showScreen(context, stdio.terminal as Terminal, {root}),
	);
}

/** Leads somebody who has come by a PIN to what it is for. */
function enter(
	caller: Caller,
	{competition, newPass}: SignedIn,
	inLines: boolean,
): Promise<number> | undefined {
	if (!competition) {
		return undefined;
	}

	const {name, type} = competition;
	const greeting = newPass && describeNewPass(newPass);
	if (inLines || !caller.stdio.terminal) {
		printLines(caller.stdio, greeting ? [greeting] : []);
		const startCommand = {type: type === 'event' ? 'openEvent' : 'joinTournament', name} as const;
		return withSession(caller, false, (context) => runGame(context, startCommand));
	}

	const start =
		type === 'event' ? {above: waitingRoom(name, newPass)} : {above: tournamentScreen(name), greeting};
	return withSession(caller, true, (context) => showScreen(context, context.terminal as Terminal, start));
}

/** Runs a remote command, after a sign-in where one is needed, and again as the new player after each sign-in or sign-out. */
export async function runWithSignIn(
	host: Host,
	accounts: Accounts,
	remote: RemoteCommand,
	features: readonly Feature[],
): Promise<number> {
	const commands = await loadCommands(features);
	const request = remoteRequest(commands, remote.command);
	const signIn = new ConnectionSignIn(host, accounts, remote);
	const outcome = await signIn.withOffered();
	if (isRefusal(outcome)) {
		return fail(remote.stdio, outcome);
	}

	const code = await runAsEachPlayer(
		{host, accounts, remote, features, signIn, commands, request},
		outcome === 'forgotten',
	);
	await signIn.close();
	return code;
}

type Visit = Pick<Caller, 'host' | 'features'> & {
	readonly accounts: Accounts;
	readonly remote: RemoteCommand;
	readonly signIn: ConnectionSignIn;
	readonly commands: readonly CommandDefinition[];
	readonly request: Request | UsageReply;
};

/** Whether a guest is asked for a pass or a PIN before their command runs. */
async function isGuestAsked(
	{host, accounts, remote, request}: Visit,
	wasForgotten: boolean,
): Promise<boolean> {
	if (isReply(request)) {
		return false;
	}

	// An invitation opens in a new tab, where even somebody with a pass is a guest.
	if (remote.browser && request.command.name === 'join') {
		return accounts.admitsPasses();
	}

	if (!remote.stdio.isInteractive || request.command !== menu) {
		return false;
	}

	// The full screen has a way to sign in on its menu. The plain game has no menu, so it asks if there is any pass.
	if (request.plain) {
		return wasForgotten || accounts.admitsPasses();
	}

	return wasForgotten || (await openPins(host, accounts.storage).catch(() => [])).length > 0;
}

/** `wasForgotten`: the browser came with a sign-in that has ended, so its player is asked for their pass. */
async function runAsEachPlayer(visit: Visit, wasForgotten: boolean): Promise<number> {
	const {host, remote, features, signIn, commands, request} = visit;
	const {stdio} = remote;
	function onName(name: string): void {
		remote.onName(name);
		if (signIn.isSignedIn) {
			remote.browser?.showSignedIn(name);
		}
	}

	const inLines = !isReply(request) && request.plain;
	let last: SignedIn | undefined;
	for (;;) {
		const changed = new AbortController();
		const signal = AbortSignal.any([stdio.signal, changed.signal]);
		const {identity} = signIn;
		const caller: Caller = {
			host,
			clock: host.resources.clock,
			features,
			identity,
			onName,
			signIn,
			stdio: {...stdio, signal},
			remote: {
				credential: signIn.isSignedIn ? 'pass' : remote.credential,
				parseStartCommand: (line): StartCommand | Refusal => parseStartCommand(commands, line),
			},
		};
		const arrival = last;
		last = undefined;
		signIn.onSignedIn = (signedIn): void => {
			last = signedIn;
			changed.abort();
		};

		const isGuest = playerIdOf(identity) === undefined;
		const isShutOut = isGuest && remote.mustSignIn;
		if (isShutOut && !stdio.isInteractive) {
			return fail(stdio, refuse(signInFirst));
		}

		if (isShutOut || (isGuest && (await isGuestAsked(visit, wasForgotten)))) {
			await askToSignIn(caller, signIn, inLines, !isShutOut);
		}

		const code =
			last || signal.aborted || isShutOut
				? Number(isShutOut)
				: await ((arrival && enter(caller, arrival, inLines)) ?? runRemote(request, caller));
		if (!last || stdio.signal.aborted) {
			return code;
		}
	}
}
