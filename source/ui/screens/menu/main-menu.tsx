import {Box} from 'ink';
import {type ReactElement, useEffect, useState, useSyncExternalStore} from 'react';
import {describeTimeLeft} from '../../../client/text/daily.ts';
import {describeDeadline} from '../../../client/text/events.ts';
import {describeGuest} from '../../../client/text/player.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {currentEvents} from '../../../protocol/events/views.ts';
import {Menu, type MenuItem} from '../../components/menu.tsx';
import {PieceRows} from '../../components/pieces.tsx';
import {blankRow, wrapped} from '../../components/rows.ts';
import {isCramped, Screen, usePage} from '../../components/screen.tsx';
import {useIsActive, useShell, useWatch} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {DuelSetup} from '../duel/setup.tsx';
import {EventsScreen} from '../events/events.tsx';
import {useOpenGame} from '../game/use-open-game.ts';
import {LobbyScreen} from '../lobby/lobby.tsx';
import {ScoresScreen} from '../scores/scores.tsx';
import {TrainScreen} from '../training/training.tsx';
import {HistoryScreen} from './history.tsx';
import {NewGame} from './new-game.tsx';
import {Resume} from './resume.tsx';
import {SettingsScreen} from './settings.tsx';
import {Title} from './title.tsx';

/** How long today's board has left. It is brought up to date by a key and never by a timer, so an idle menu sends nothing. */
function useTimeLeft(): [left: string, refresh: () => void] {
	const {session} = useShell();
	const [, refresh] = useState({});
	const {endsAt} = useWatch(session.today);
	const isStale = useIsActive() && session.clock.now() >= endsAt;
	useEffect(() => void (isStale && session.send({type: 'today'})), [session, isStale]);
	return [`${describeTimeLeft(session)} left`, (): void => refresh({})];
}

/** Who else waits for a quick match. As text, so that the lobby's other news draws nothing. */
function useOthersWaiting(): string {
	const {lobby, player} = useShell().session;
	const isActive = useIsActive();
	return useSyncExternalStore(lobby.subscribe, () => {
		const others = (isActive && lobby.get()?.waiting.filter((name) => name !== player.get().name)) || [];
		return others.length > 1
			? `${others.length} are waiting`
			: others.map((name) => `${name} is waiting`).join('');
	});
}

export function MainMenu(): ReactElement {
	const {session, navigation} = useShell();
	const page = usePage();
	const run = useCommand();
	const open = useOpenGame();
	const [timeLeft, onHighlight] = useTimeLeft();
	const width = Math.min(page.columns, 56);
	const isNarrow = width < 56;
	const describe = (detail: string): string | undefined => (isNarrow ? undefined : detail);

	async function resume(): Promise<void> {
		const games = await session.send({type: 'unfinished'});
		if (!isRefusal(games) && games.length > 1) {
			navigation.push(<Resume />);
		} else {
			open({type: 'resume'});
		}
	}

	const leadTo = (label: string, detail: string, screen: ReactElement, stays = false): MenuItem => ({
		label,
		detail: describe(detail),
		onSelect: (): void => navigation.push(screen, {stays}),
	});
	const lobby = session.lobby.get();
	const waiting = useOthersWaiting();
	const serverSetup = useWatch(session.serverSetup);
	const now = session.clock.now();
	const [event] = currentEvents(serverSetup, now);
	const lobbyItem = leadTo('Lobby', 'Duel another player, chat, or watch', <LobbyScreen />, true);
	const eventItem = event && {
		...leadTo('Events', '', <EventsScreen />, true),
		detail: isNarrow ? describeDeadline(event, now) : `${event.name}, ${describeDeadline(event, now)}`,
	};
	const items: MenuItem[] = [
		leadTo('New game', 'Sink a hidden fleet in the fewest shots', <NewGame />),
		{label: 'Resume', detail: describe('Carry on where you left off'), onSelect: (): void => run(resume())},
		{
			label: 'Daily',
			detail: isNarrow ? timeLeft : `One board for everyone, ${timeLeft}`,
			onSelect: (): void => open({type: 'openDaily'}),
		},
		leadTo('Duel', 'Against the computer, or a friend here', <DuelSetup />),
		...(lobby ? [{...lobbyItem, detail: waiting ? `● ${waiting}` : lobbyItem.detail}] : []),
		...(eventItem ? [eventItem] : []),
		leadTo('Train', 'Ten positions, your own mistakes first', <TrainScreen />),
		leadTo('High scores', 'The top tens, and your form', <ScoresScreen />),
		leadTo('History', 'Review a game: skill, or luck?', <HistoryScreen />),
		leadTo('Settings', 'Name, colours and keys', <SettingsScreen />),
		// Ten entries at most: on a server Help, and then Quit, are left to the key line, if that shows them.
		...(lobby
			? []
			: [
					{
						label: 'Help',
						detail: describe('How to play'),
						onSelect: (): void => navigation.showHelp('Battle'),
					},
				]),
		...(eventItem && !isNarrow ? [] : [{label: 'Quit', onSelect: navigation.back}]),
	];

	const guestNote = describeGuest(session);
	const notes = [
		...wrapped(serverSetup.motd, page.columns, 'good'),
		...wrapped(guestNote, page.columns, 'accent'),
	];
	return (
		<Screen title="" backLabel="quit" helpTopic="Battle">
			<Box flexDirection="column" alignItems="center">
				<Title width={width} isSmall={isCramped(page) || notes.length > 1} />
				<Menu items={items.map((item) => ({...item, onHighlight}))} width={isNarrow ? 33 : width} />
				<PieceRows rows={notes.length > 1 ? [blankRow, ...notes] : notes} />
			</Box>
		</Screen>
	);
}
