import {Box} from 'ink';
import {type ReactElement, useLayoutEffect, useState} from 'react';
import {isRefusal} from '../../../engine/refusal.ts';
import type {Command} from '../../../play/commands.ts';
import {codeLength, defaultTurnSeconds, quickChoices, turnSecondChoices} from '../../../play/match-terms.ts';
import {choiceItem, Menu, type MenuItem} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Line} from '../../components/text.tsx';
import {TextField} from '../../components/text-field.tsx';
import {useIsActive, useShell, useWatch} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {DuelChoices} from '../duel/setup.tsx';
import {Invitation} from './invitation.tsx';
import {Waiting} from './waiting.tsx';

const gamesListed = 6;

/** Asks for an opponent, and waits for one unless the game has begun at once. */
function useSeek(how: 'push' | 'replace'): (command: Command) => void {
	const {session, navigation} = useShell();
	const run = useCommand();
	return (command) =>
		run(
			session
				.send(command)
				.then((refusal) => refusal ?? (session.wait.get() && navigation[how](<Waiting />))),
		);
}

function PrivateGame(): ReactElement {
	const seek = useSeek('replace');
	const {session} = useShell();
	const [turnSeconds, setTurnSeconds] = useState(
		session.player.get().choices.turnSeconds ?? defaultTurnSeconds,
	);
	return (
		<DuelChoices
			heading="A private game"
			extras={[
				choiceItem<number>(
					'Clock',
					turnSecondChoices,
					turnSeconds,
					setTurnSeconds,
					(seconds) => `${seconds} seconds a turn`,
				),
			]}
			onStart={(rules, house): void => {
				void session.send({type: 'changeProfile', choices: {duelRules: rules, house, turnSeconds}});
				seek({type: 'openPrivate', rules, house, turnSeconds});
			}}
		/>
	);
}

function LiveLobby(): ReactElement {
	const {session, navigation} = useShell();
	const {waiting = []} = useWatch(session.lobby) ?? {};
	const {games = []} = useWatch(session.company) ?? {};
	useLayoutEffect(() => {
		void session.send({type: 'followLobby', isFollowing: true});
		return (): void => void session.send({type: 'followLobby', isFollowing: false});
	}, [session]);
	const {columns} = usePage();
	const run = useCommand();
	const seek = useSeek('push');
	const [isTypingCode, setIsTypingCode] = useState(false);
	const [firstListed, setFirstListed] = useState(0);

	async function lookUp(code: string): Promise<unknown> {
		// Without an offer, joining says why, or leads back into the duel that the code began.
		return isRefusal(await session.send({type: 'preview', code}))
			? session.send({type: 'join', code})
			: navigation.push(<Invitation code={code} />);
	}

	const start = firstListed < games.length ? firstListed : 0;
	const items: MenuItem[] = [
		{
			label: 'Quick match',
			detail: `${quickChoices.rules.key} against the next player`,
			onSelect: (): void => seek({type: 'quickMatch'}),
		},
		{
			label: 'Private game',
			detail: 'Your rules, and a code for a friend',
			onSelect: (): void => navigation.push(<PrivateGame />),
		},
		{label: 'Join with a code', onSelect: (): void => setIsTypingCode(true)},
		...games.slice(start, start + gamesListed).map(({id, names}) => ({
			id,
			label: 'Watch',
			detail: names.join(' v '),
			onSelect: (): void => run(session.send({type: 'watch', game: id})),
		})),
		...(games.length > gamesListed
			? [{label: 'More games', onSelect: (): void => setFirstListed(start + gamesListed)}]
			: []),
	];
	return (
		<Screen title="Lobby" helpTopic="Duels">
			<Line tone={waiting.length > 0 ? 'accent' : 'muted'}>
				{waiting.length > 0 ? `Waiting for a match: ${waiting.join(', ')}` : 'Nobody is waiting for a match.'}
			</Line>
			<Panel title={`Games on: ${games.length}`} width={columns}>
				<Menu items={items} width={columns - 4} />
			</Panel>
			{isTypingCode && (
				<Box marginX={1}>
					<TextField
						label="Code"
						columns={codeLength + 2}
						onSubmit={(code): void => {
							setIsTypingCode(false);
							run(lookUp(code));
						}}
						onCancel={(): void => setIsTypingCode(false)}
					/>
				</Box>
			)}
		</Screen>
	);
}

/** Hidden under a game, it does not follow the lobby: on a busy server that would be a render per arrival. */
export function LobbyScreen(): ReactElement | null {
	return useIsActive() ? <LiveLobby /> : null;
}
