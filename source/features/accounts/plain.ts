import type {LineIo} from '../../plain/io/line-io.ts';
import {printRefusal, readCommand} from '../../plain/io/line-io.ts';
import type {SignIn} from './sign-in.ts';
import {isPin} from './sign-in.ts';

async function joinByPin(lines: LineIo, signIn: SignIn, pin: string, isGuest: boolean): Promise<boolean> {
	const name = await signIn.checkPin(pin);
	if (printRefusal(lines, name)) {
		return false;
	}

	if (!isGuest) {
		return !printRefusal(lines, await signIn.join(undefined));
	}

	lines.print(`Choose a nickname for ${name}.`);
	for (;;) {
		const nickname = await readCommand(lines, 'Nickname: ');
		if (nickname === 'quit' || !printRefusal(lines, await signIn.join(nickname))) {
			return nickname !== 'quit';
		}
	}
}

/** Asks for a PIN or a pass until one works, and tells whether one did. `skip` is the word for going on without. */
export async function signInPlain(
	lines: LineIo,
	signIn: SignIn,
	isGuest: boolean,
	skip = 'quit',
): Promise<boolean> {
	lines.print(`Type the PIN of your lesson, or your pass, or ${skip}.`);
	for (;;) {
		const secret = await readCommand(lines, 'PIN or pass: ');
		if (secret === 'quit' || secret.toLowerCase() === skip) {
			return false;
		}

		if (
			isPin(secret)
				? await joinByPin(lines, signIn, secret, isGuest)
				: !printRefusal(lines, await signIn.withPass(secret))
		) {
			return true;
		}
	}
}
