import {Box} from 'ink';
import type {ReactElement} from 'react';
import {useState} from 'react';
import {keepsGames} from '../../../client/text/player.ts';
import {nameColumns} from '../../../common/player-names.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {isCramped, Screen, usePage} from '../../../ui/components/screen.tsx';
import {Line, Paragraph} from '../../../ui/components/text.tsx';
import {TextField} from '../../../ui/components/text-field.tsx';
import {useShell} from '../../../ui/context.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import {Title} from '../../../ui/menu/title.tsx';
import type {SignIn} from '../sign-in.ts';
import {isPin} from '../sign-in.ts';

/** A pass with its dashes, and some spaces to spare. */
const secretColumns = 20;

type Props = {
	readonly signIn: SignIn;
	/** What Esc leads to, where this is the first screen. */
	readonly otherwise?: string;
};

/** One field takes a lesson's PIN or a pass. After a PIN, a guest is asked for a nickname. */
export function SignInScreen({signIn, otherwise}: Props): ReactElement {
	const {session, navigation} = useShell();
	const page = usePage();
	const run = useCommand();
	const [competition, setCompetition] = useState<string>();
	const width = Math.min(page.columns, 56);

	async function submitSecret(secret: string): Promise<Refusal | undefined> {
		if (!isPin(secret)) {
			return secret.trim() === '' ? refuse('Type the PIN or your pass first') : signIn.withPass(secret);
		}

		const name = await signIn.checkPin(secret);
		if (isRefusal(name) || keepsGames(session)) {
			return isRefusal(name) ? name : signIn.join(undefined);
		}

		setCompetition(name);
		return undefined;
	}

	const advice =
		competition === undefined
			? 'Type the PIN that the projector shows, or your own pass.'
			: 'Choose a nickname. Everybody will see it, so make it one that your teacher knows you by.';
	return (
		<Screen title="Sign in" hasHelp={false}>
			<Box flexDirection="column" alignItems="center">
				<Title width={width} isSmall={isCramped(page)} />
				<Panel title={competition === undefined ? 'Sign in' : `Join ${competition}`} width={width}>
					<Paragraph text={advice} width={width - 4} />
					<Line />
					{competition === undefined ? (
						<TextField
							key="secret"
							label={isCramped(page) ? 'PIN/pass' : 'PIN or pass'}
							verb="sign in"
							columns={secretColumns}
							onSubmit={(secret): void => run(submitSecret(secret))}
							onCancel={navigation.back}
						/>
					) : (
						<TextField
							key="nickname"
							label="Nickname"
							verb="join"
							columns={nameColumns}
							onSubmit={(nickname): void => run(signIn.join(nickname))}
							onCancel={(): void => setCompetition(undefined)}
						/>
					)}
				</Panel>
				{competition === undefined && <Paragraph text={otherwise} width={width} tone="muted" />}
			</Box>
		</Screen>
	);
}
