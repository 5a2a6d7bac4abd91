import {keepsGames} from '../../../client/text/player.ts';
import {useShell} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import type {KeyTable} from '../../../ui/keys/keyboard.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';
import {settingsItems} from './settings-items.tsx';
import {SignInScreen} from './sign-in.tsx';

const guestKeys = {
	signIn: {keys: ['s'], hint: 'sign in', help: "Sign in with your pass, or with a lesson's PIN."},
} satisfies KeyTable;

function GuestKeys(): null {
	const {session, navigation} = useShell();
	const {signIn} = session;
	useKeys(guestKeys, {
		signIn: signIn && !keepsGames(session) && ((): void => navigation.push(<SignInScreen signIn={signIn} />)),
	});
	return null;
}

export default {MenuKeys: GuestKeys, settings: settingsItems} satisfies ScreensPart;
