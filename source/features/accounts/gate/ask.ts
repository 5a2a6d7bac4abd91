// The gate's own questions, in the full screen or in lines. Nothing else can be reached from any of them.
import {createElement, type ReactElement} from 'react';
import {openLineIo} from '../../../cli/io/open-line-io.ts';
import {printLines} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import {detachedCaller} from '../../../cli/server/detached-caller.ts';
import {withSession} from '../../../cli/with-session.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import type {Resources} from '../../../host/resources.ts';
import {confirm} from '../../../plain/io/line-io.ts';
import type {Stdio, Terminal} from '../../../terminal/terminal.ts';
import {askNamePlain, signInPlain} from '../plain.ts';
import {NameScreen, NewPassScreen, YesOrNoScreen} from '../screens/questions.tsx';
import {SignInScreen} from '../screens/sign-in.tsx';
import {describeNewPass, type SignIn} from '../sign-in.ts';

const bringAlong = 'Bring along the games that you played here as a guest? Say no if they are not yours.';
const keepGames =
	"A guest's games are lost on leaving. To keep them, choose a name, or type your pass if you have one.";

export type Questions = {
	/** With no `whyShutOut`, they may go on as a guest. */
	signIn(signIn: SignIn, whyShutOut?: string): Promise<unknown>;
	bringAlong(): Promise<boolean>;
	carryOn(name: string): Promise<boolean>;
	/** Asks until `onName` accepts an answer, or the guest leaves. */
	keepGames(onName: (typed: string) => Promise<Refusal | undefined>): Promise<unknown>;
	showPass(pass: string, remark: string): Promise<void>;
};

export function inLines({clock}: Resources, stdio: Stdio): Questions {
	const lines = openLineIo(stdio, clock);
	return {
		async signIn(signIn, whyShutOut): Promise<void> {
			printLines(stdio, whyShutOut === undefined ? [] : [whyShutOut]);
			await signInPlain(lines, signIn, whyShutOut === undefined ? 'guest' : 'quit');
		},
		bringAlong: () => confirm(lines, bringAlong),
		carryOn: (name) => confirm(lines, `Carry on as ${name}?`),
		keepGames: (onName) => askNamePlain(lines, `${keepGames} Or type quit.`, 'Name: ', onName),
		showPass: async (pass, remark) => printLines(stdio, [describeNewPass(pass), remark]),
	};
}

type Asked = {
	/** For the top line. */
	readonly name: string;
	/** Called on Ctrl+C, which would otherwise only close the question. */
	quit(): void;
};

export function onScreen(
	resources: Resources,
	stdio: Stdio,
	terminal: Terminal,
	{name, quit}: Asked,
): Questions {
	/** Tells whether Ctrl+C closed it. */
	async function show(root: ReactElement): Promise<boolean> {
		let wasInterrupted = false;
		const onInterrupt = (): void => {
			wasInterrupted = true;
			quit();
		};

		await withSession(detachedCaller(resources, stdio, name), true, (context) =>
			showScreen(context, terminal, {root, onInterrupt}),
		);
		return wasInterrupted;
	}

	async function ask(title: string, text: string): Promise<boolean> {
		let isYes = false;
		const onYes = (): void => {
			isYes = true;
		};

		await show(createElement(YesOrNoScreen, {title, text, onYes}));
		return isYes;
	}

	return {
		signIn: (signIn, whyShutOut) =>
			show(createElement(SignInScreen, {signIn, note: whyShutOut ?? 'Or press Esc to play as a guest.'})),
		bringAlong: () => ask('You are signed in', bringAlong),
		carryOn: (earlier) => ask('Welcome back', `Carry on as ${earlier}? Say no if that is not you.`),
		keepGames: (onName) =>
			show(createElement(NameScreen, {text: keepGames, note: 'Or press Esc to leave.', onName})),
		async showPass(pass, remark): Promise<void> {
			const text = `${remark} Write your pass down: it signs you in anywhere.`;
			// Ctrl+C is also how people copy, and the pass cannot be shown later.
			if (await show(createElement(NewPassScreen, {pass, text}))) {
				printLines(stdio, [describeNewPass(pass)]);
			}
		},
	};
}
