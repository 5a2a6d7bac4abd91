import {Box} from 'ink';
import {type ReactElement, useLayoutEffect, useState, useSyncExternalStore} from 'react';
import {isRefusal} from '../../../engine/refusal.ts';
import type {Command} from '../../../protocol/commands.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {TextField} from '../../../ui/components/text-field.tsx';
import {useIsActive, useShell, useTerminal, useWatch} from '../../../ui/context.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import {itemOf} from '../../../ui/menu/entries.tsx';
import {Menu, type MenuItem, usePages} from '../../../ui/menu/menu.tsx';
import {useMenuContext, useOverview} from '../../../ui/menu/use-menu-context.ts';
import {lobbyOf} from '../lobby-store.ts';
import {codeLength} from '../timing.ts';
import type {PresenceView} from '../views.ts';
import {OnlinePlayers} from './challenge.tsx';
import {Invitation} from './invitation.tsx';
import {LobbyChat, OnlineList, QueueLine} from './panels.tsx';
import {PrivateGame} from './private-game.tsx';
import {Waiting} from './waiting.tsx';

const onlineWidth = 36;
/** The header, the line on the queue, the panel's edges and the keys, and two rows for messages. */
const frameRows = 7;

const mostPeopleRows = 9;

/** The part of the lobby that its menu and layout depend on. Other changes then render only a panel, and not the screen. */
function useOutline(): {games: PresenceView['games']; people: number} {
	const {presence} = lobbyOf(useShell().session);
	const outline = useSyncExternalStore(presence.subscribe, () => {
		const {online = [], games = []} = presence.get() ?? {};
		return JSON.stringify({games, people: Math.min(online.length, mostPeopleRows)});
	});
	return JSON.parse(outline);
}

function LiveLobby(): ReactElement {
	const {session, navigation} = useShell();
	const {games, people} = useOutline();
	const wait = useWatch(lobbyOf(session).wait);
	const page = usePage();
	const run = useCommand();
	const [isTypingCode, setIsTypingCode] = useState(false);
	const isNarrow = page.columns < 2 * onlineWidth;
	const menuWidth = isNarrow ? page.columns : page.columns - onlineWidth;

	/** Asks for an opponent, and waits for one unless the game has begun at once. */
	async function seek(command: Command, how: 'push' | 'replace'): Promise<unknown> {
		return (await session.send(command)) ?? (lobbyOf(session).wait.get() && navigation[how](<Waiting />));
	}

	async function lookUp(code: string): Promise<unknown> {
		setIsTypingCode(false);
		// If the code has no offer, join anyway: the host gives the reason, or reopens the duel that the code began.
		return isRefusal(await session.send({type: 'preview', code}))
			? session.send({type: 'join', code})
			: navigation.push(<Invitation code={code} />);
	}

	const watchable = usePages(games, isNarrow ? 2 : 5, 'More games', ({id, names}) => ({
		id,
		// Long names need the label's room too.
		...(textWidth(names.join(' v ')) > menuWidth - 25
			? {label: `Watch ${names.join(' v ')}`}
			: {label: 'Watch', detail: names.join(' v ')}),
		onSelect: (): void => run(session.send({type: 'watch', game: id})),
	}));
	const privateGame = (
		<PrivateGame
			heading="A private game"
			onStartLive={(challenge): Promise<unknown> => seek(challenge, 'replace')}
		/>
	);
	const features = useMenuContext(useOverview(), 'online').entriesIn('online');
	const isQueued = wait !== null && wait.code === undefined;
	const items: MenuItem[] = [
		{
			label: 'Quick match',
			detail: isQueued ? 'waiting' : 'with anybody',
			onSelect: (): void =>
				isQueued ? navigation.push(<Waiting />) : run(seek({type: 'quickMatch'}, 'push')),
		},
		{label: 'Challenge', detail: 'any player', onSelect: (): void => navigation.push(<OnlinePlayers />)},
		{
			label: 'Private game',
			detail: wait?.code ? `code ${wait.code}` : 'your rules',
			onSelect: (): void => navigation.push(wait?.code ? <Waiting /> : privateGame),
		},
		{label: 'Join with a code', onSelect: (): void => setIsTypingCode(true)},
		...features.map(itemOf),
		...watchable,
	];

	const room = page.rows - frameRows - (page.rows < 24 ? 0 : 1);
	const mostOnline = Math.min(
		mostPeopleRows,
		isNarrow ? Math.max(1, Math.floor((room - items.length) / 2) - 1) : room,
	);
	const peopleRows = Math.min(people, mostOnline);
	const used = isNarrow ? items.length + peopleRows + 1 : Math.max(items.length, peopleRows);
	const field = isTypingCode && (
		<TextField
			label="Code"
			columns={codeLength + 2}
			onSubmit={(code): void => run(lookUp(code))}
			onCancel={(): void => setIsTypingCode(false)}
		/>
	);
	return (
		<Screen title="Online" helpTopic="Online" footer={field}>
			<QueueLine width={page.columns} />
			<Box>
				<Panel title={`Games on: ${games.length}`} width={menuWidth}>
					<Menu items={items} width={menuWidth - 4} />
				</Panel>
				{!isNarrow && <OnlineList width={onlineWidth} rows={mostOnline} isFramed />}
			</Box>
			{isNarrow && <OnlineList width={page.columns} rows={mostOnline} isFramed={false} />}
			<LobbyChat width={page.columns} rows={room - used} />
		</Screen>
	);
}

/** The lobby's updates are wanted on this screen and those opened from it, but not during a game. */
export function LobbyScreen(): ReactElement | null {
	const {session} = useShell();
	const terminal = useTerminal();
	const isSeated = useSyncExternalStore(session.game.subscribe, () => session.game.get() !== null);
	useLayoutEffect(() => {
		if (isSeated) {
			return undefined;
		}

		terminal.holdKeys(session.send({type: 'followLobby', isFollowing: true}));
		return (): void => {
			void session.send({type: 'followLobby', isFollowing: false});
		};
	}, [session, terminal, isSeated]);
	return useIsActive() ? <LiveLobby /> : null;
}
