import type {ReactElement} from 'react';
import {useState} from 'react';
import {nameColumns} from '../../../common/player-names.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {isCramped, usePage} from '../../../ui/components/screen.tsx';
import {TextField} from '../../../ui/components/text-field.tsx';
import {useShell} from '../../../ui/context.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import type {SignIn} from '../sign-in.ts';
import {isPin} from '../sign-in.ts';
import {Card} from './questions.tsx';

/** A pass with its dashes, and some spaces to spare. */
const secretColumns = 20;

type Props = {
	readonly signIn: SignIn;
	/** Why it is asked, or what Esc leads to. */
	readonly note?: string;
};

/** One field takes a lesson's PIN or a pass. After a PIN, a guest is asked for a nickname. */
export function SignInScreen({signIn, note}: Props): ReactElement {
	const {session, navigation} = useShell();
	const page = usePage();
	const run = useCommand();
	const [competition, setCompetition] = useState<string>();

	async function submitSecret(secret: string): Promise<Refusal | undefined> {
		if (!isPin(secret)) {
			return secret.trim() === '' ? refuse('Type the PIN or your pass first') : signIn.withPass(secret);
		}

		const name = await signIn.checkPin(secret);
		if (isRefusal(name)) {
			return name;
		}

		if (session.player.get().kind !== 'guest') {
			return signIn.join(undefined);
		}

		setCompetition(name);
		return undefined;
	}

	if (competition !== undefined) {
		return (
			<Card
				title={`Join ${competition}`}
				text="Choose a nickname. Everybody will see it, so make it one that your teacher knows you by."
			>
				<TextField
					key="nickname"
					label="Nickname"
					verb="join"
					columns={nameColumns}
					onSubmit={(nickname): void => run(signIn.join(nickname))}
					onCancel={(): void => setCompetition(undefined)}
				/>
			</Card>
		);
	}

	return (
		<Card title="Sign in" text="Type the PIN that the projector shows, or your own pass." note={note}>
			<TextField
				key="secret"
				label={isCramped(page) ? 'PIN/pass' : 'PIN or pass'}
				verb="sign in"
				columns={secretColumns}
				onSubmit={(secret): void => run(submitSecret(secret))}
				onCancel={navigation.back}
			/>
		</Card>
	);
}
