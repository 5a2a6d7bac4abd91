import type {ReactElement} from 'react';
import {useState} from 'react';
import {nameColumns} from '../../../common/player-names.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {refuse} from '../../../engine/refusal.ts';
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
	const {navigation} = useShell();
	const page = usePage();
	const run = useCommand();
	const [competition, setCompetition] = useState<string>();
	// Each PIN gets a fresh field, so that a wrong one need not be rubbed out.
	const [pinsTried, setPinsTried] = useState(0);

	async function submitSecret(secret: string): Promise<Refusal | undefined> {
		if (!isPin(secret)) {
			return secret.trim() === '' ? refuse('Type the PIN or your pass first') : signIn.withPass(secret);
		}

		const name = await signIn.pins.enter(secret);
		if (typeof name !== 'string') {
			setPinsTried(pinsTried + 1);
			return name;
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
					onSubmit={(nickname): void => run(signIn.pins.join(nickname))}
					onCancel={(): void => setCompetition(undefined)}
				/>
			</Card>
		);
	}

	return (
		<Card title="Sign in" text="Type the PIN that the projector shows, or your own pass." note={note}>
			<TextField
				key={pinsTried}
				label={isCramped(page) ? 'PIN/pass' : 'PIN or pass'}
				verb="sign in"
				columns={secretColumns}
				onSubmit={(secret): void => run(submitSecret(secret))}
				onCancel={navigation.back}
			/>
		</Card>
	);
}
