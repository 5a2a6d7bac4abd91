import type {Action} from '../../../client/actions.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import type {Shell} from '../../../ui/context.ts';
import type {MenuItem} from '../../../ui/menu/menu.tsx';
import type {Act} from '../../../ui/screens-part.ts';
import {describeNewPass} from '../sign-in.ts';
import {chooseName} from './questions.tsx';
import {SignInScreen} from './sign-in.tsx';

/** The entries of Settings that concern passes and keys. */
export function settingsItems({session, navigation, status}: Shell, act: Act): MenuItem[] {
	const {signIn} = session;
	if (!signIn) {
		return [];
	}

	const {pass, spareKey} = signIn;
	async function showNewPass(): Promise<Refusal | undefined> {
		const made = await signIn?.makePass();
		if (typeof made !== 'string') {
			return made;
		}

		status.post({text: describeNewPass(made), tone: 'accent', until: session.clock.elapsed() + 60_000});
		return undefined;
	}

	const item = (label: string, detail: string, action: Action, done?: string): MenuItem => ({
		label,
		detail,
		onSelect: (): void => act(action, () => done && status.say(done)),
	});
	const signInItem: MenuItem = {
		label: 'Sign in',
		detail: 'With a pass or a PIN',
		onSelect: (): void => navigation.push(<SignInScreen signIn={signIn} />),
	};
	if (session.player.get().kind === 'guest') {
		const onSelect = (): void => navigation.push(chooseName(signIn));
		return [{label: 'Choose a name', detail: 'And keep your games', onSelect}, signInItem];
	}

	if (!signIn.isSignedIn) {
		const question = 'Make a pass? Any old one stops working.';
		return [signInItem, item('Get a pass', 'To play in a browser', {question, run: showNewPass})];
	}

	return [
		...(pass === undefined
			? []
			: [{label: 'Your pass', detail: 'Show it', onSelect: (): void => status.say(describeNewPass(pass))}]),
		...(signIn.canRemember
			? [
					item(
						'Remember me',
						'On this computer',
						{question: 'Stay signed in here? Say no on a shared computer.', run: () => signIn.remember()},
						'This computer remembers you until you sign out.',
					),
				]
			: []),
		...(spareKey === undefined
			? []
			: [
					item(
						'Add my key',
						'Then SSH needs no pass',
						{
							question: `Let this key play as ${session.player.get().name}? Say no on a shared computer.`,
							run: () => signIn.addKey(),
						},
						'Your key now signs you in.',
					),
				]),
		item('Sign out', '', {
			question: 'Sign out? You will need your pass to come back.',
			run: () => signIn.signOut(),
		}),
	];
}
