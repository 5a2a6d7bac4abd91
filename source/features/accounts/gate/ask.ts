import {createElement} from 'react';
import {openLineIo} from '../../../cli/io/open-line-io.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import {detachedCaller} from '../../../cli/server/detached-caller.ts';
import {type Caller, withSession} from '../../../cli/with-session.ts';
import {signInPlain} from '../plain.ts';
import {SignInScreen} from '../screens/sign-in.tsx';
import type {SignIn} from '../sign-in.ts';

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
