import type {Refusal} from '../../engine/refusal.ts';
import {type LineIo, printRefusal, readCommand} from '../../plain/io/line-io.ts';
import {isPin, type SignIn} from './sign-in.ts';

/** Asks until `onName` accepts an answer, and tells whether it did. */
export async function askNamePlain(
	lines: LineIo,
	question: string,
	prompt: string,
	onName: (typed: string) => Promise<Refusal | undefined>,
): Promise<boolean> {
	lines.print(question);
	for (;;) {
		const typed = await readCommand(lines, prompt);
		if (typed === 'quit' || !printRefusal(lines, await onName(typed))) {
			return typed !== 'quit';
		}
	}
}

async function joinByPin(lines: LineIo, signIn: SignIn, pin: string): Promise<boolean> {
	const name = await signIn.pins.enter(pin);
	if (typeof name !== 'string') {
		return !printRefusal(lines, name);
	}

	return askNamePlain(lines, `Choose a nickname for ${name}.`, 'Nickname: ', (typed) =>
		signIn.pins.join(typed),
	);
}

/** Asks a guest for a PIN or a pass until one works. `skip` is the word for going on without. */
export async function signInPlain(lines: LineIo, signIn: SignIn, skip: string): Promise<void> {
	lines.print(`Type the PIN of your lesson, or your pass, or ${skip}.`);
	for (;;) {
		const secret = await readCommand(lines, 'PIN or pass: ');
		if (secret === 'quit' || secret.toLowerCase() === skip) {
			return;
		}

		const isIn = isPin(secret)
			? await joinByPin(lines, signIn, secret)
			: !printRefusal(lines, await signIn.withPass(secret));
		if (isIn) {
			return;
		}
	}
}
