import {useShell} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import type {KeyTable} from '../../../ui/keys/keyboard.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';
import {chooseName} from './questions.tsx';
import {settingsItems} from './settings-items.tsx';
import {SignInScreen} from './sign-in.tsx';

const guestKeys = {
	name: {keys: ['n'], hint: 'choose a name', help: 'Become a player, and keep your games for good.'},
	signIn: {keys: ['s'], hint: 'sign in', help: "Sign in with your pass, or with a lesson's PIN."},
} satisfies KeyTable;

function GuestKeys(): null {
	const {session, navigation} = useShell();
	const signIn = session.player.get().kind === 'guest' ? session.signIn : undefined;
	useKeys(guestKeys, {
		name: signIn && ((): void => navigation.push(chooseName(signIn))),
		signIn: signIn && ((): void => navigation.push(<SignInScreen signIn={signIn} />)),
	});
	return null;
}

export default {MenuKeys: GuestKeys, settings: settingsItems} satisfies ScreensPart;
