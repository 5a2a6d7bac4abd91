import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {
	codeLength,
	defaultTurnSeconds,
	type Lobby,
	quickChoices,
	turnSecondChoices,
	type Wait,
} from '../../../play/lobby.ts';
import type {Seat} from '../../../play/seat.ts';
import {choiceItem, Menu, type MenuItem} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Line} from '../../components/text.tsx';
import {TextField} from '../../components/text-field.tsx';
import {useIsActive, useShell, useWatch} from '../../context.ts';
import {DuelChoices} from '../duel/setup.tsx';
import {GameScreen, useOpenGame} from '../game.tsx';
import {Waiting} from './waiting.tsx';

const gamesListed = 6;

function screenFor(place: Seat | Wait): ReactElement {
	return 'cancel' in place ? <Waiting wait={place} /> : <GameScreen seat={place} />;
}

function PrivateGame({lobby}: {lobby: Lobby}): ReactElement {
	const {session, navigation} = useShell();
	const [turnSeconds, setTurnSeconds] = useState<number>(defaultTurnSeconds);
	return (
		<DuelChoices
			heading="A private game"
			extra={choiceItem<number>(
				'Clock',
				turnSecondChoices,
				turnSeconds,
				setTurnSeconds,
				(seconds) => `${seconds} seconds a turn`,
			)}
			onStart={(rules, house): void =>
				navigation.replace(screenFor(lobby.openPrivate(session.visitor, {rules, house, turnSeconds})))
			}
		/>
	);
}

function LiveLobby({lobby}: {lobby: Lobby}): ReactElement {
	const {session, navigation} = useShell();
	const {waiting, games} = useWatch(lobby);
	const {columns} = usePage();
	const open = useOpenGame('push');
	const [isTypingCode, setIsTypingCode] = useState(false);
	const [firstListed, setFirstListed] = useState(0);

	const start = firstListed < games.length ? firstListed : 0;
	const items: MenuItem[] = [
		{
			label: 'Quick match',
			detail: `${quickChoices.rules.key} against the next player`,
			onSelect: (): void => navigation.push(screenFor(lobby.quickMatch(session.visitor))),
		},
		{
			label: 'Private game',
			detail: 'Your rules, and a code for a friend',
			onSelect: (): void => navigation.push(<PrivateGame lobby={lobby} />),
		},
		{label: 'Join with a code', onSelect: (): void => setIsTypingCode(true)},
		...games.slice(start, start + gamesListed).map(({id, names}) => ({
			id,
			label: 'Watch',
			detail: names.join(' v '),
			onSelect: (): void => open(lobby.watch(id)),
		})),
		...(games.length > gamesListed
			? [{label: 'More games', onSelect: (): void => setFirstListed(start + gamesListed)}]
			: []),
	];
	return (
		<Screen title="Lobby" keys="↑↓ move, enter choose" helpTopic="Duels">
			<Line tone={waiting.length > 0 ? 'accent' : 'muted'}>
				{waiting.length > 0 ? `Waiting for a match: ${waiting.join(', ')}` : 'Nobody is waiting for a match.'}
			</Line>
			<Panel title={`Games on: ${games.length}`} width={columns}>
				<Menu items={items} width={columns - 4} isFocused={!isTypingCode} />
			</Panel>
			{isTypingCode && (
				<Box marginX={1}>
					<TextField
						label="Code"
						columns={codeLength + 2}
						onSubmit={(code): void => {
							setIsTypingCode(false);
							open(lobby.join(session.visitor, code));
						}}
						onCancel={(): void => setIsTypingCode(false)}
					/>
				</Box>
			)}
		</Screen>
	);
}

/** Hidden under a game, it does not follow the lobby: on a busy server that would be a render per arrival. */
export function LobbyScreen({lobby}: {lobby: Lobby}): ReactElement | null {
	return useIsActive() ? <LiveLobby lobby={lobby} /> : null;
}
