import {createElement} from 'react';
import {openLineIo} from '../../../cli/io/open-line-io.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import {detachedCaller} from '../../../cli/server/detached-caller.ts';
import {type Caller, withSession} from '../../../cli/with-session.ts';
import type {SignIn} from '../../../client/sign-in.ts';
import {signInPlain} from '../../../plain/accounts/sign-in.ts';
import {SignInScreen} from '../../../ui/screens/accounts/sign-in.tsx';

/** Nothing but the question can be reached from here. */
export async function askToSignIn(
	caller: Caller,
	signIn: SignIn,
	{isPlain, mayBeGuest}: {readonly isPlain: boolean; readonly mayBeGuest: boolean},
): Promise<void> {
	const {host, stdio, clock} = caller;
	const {terminal} = stdio;
	if (isPlain || !terminal) {
		await signInPlain(openLineIo(stdio, clock), signIn, true, mayBeGuest ? 'guest' : 'quit');
		return;
	}

	const otherwise = mayBeGuest ? 'Or press Esc to play as a guest.' : undefined;
	const root = createElement(SignInScreen, {signIn, otherwise});
	await withSession(detachedCaller(host.resources, stdio, 'guest'), true, (context) =>
		showScreen(context, terminal, {root}),
	);
}
