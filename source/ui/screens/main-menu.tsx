import {Box} from 'ink';
import type {ReactElement} from 'react';
import {isRefusal} from '../../engine/refusal.ts';
import {howToGetAKey} from '../../play/actions.ts';
import {Menu, type MenuItem} from '../components/menu.tsx';
import {isCramped, Screen, usePage} from '../components/screen.tsx';
import {Span} from '../components/text.tsx';
import {useShell} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';
import {DuelSetup} from './duel/setup.tsx';
import {useOpenGame} from './game.tsx';
import {HistoryScreen} from './history.tsx';
import {LobbyScreen} from './lobby/lobby.tsx';
import {NewGame} from './new-game.tsx';
import {Resume} from './resume.tsx';
import {ScoresScreen} from './scores/scores.tsx';
import {SettingsScreen} from './settings.tsx';
import {Title} from './title.tsx';

export function MainMenu(): ReactElement {
	const {session, navigation} = useShell();
	const page = usePage();
	const run = useCommand();
	const open = useOpenGame();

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
		detail,
		onSelect: (): void => navigation.push(screen, {stays}),
	});
	const lobby = session.lobby.get();
	const items: MenuItem[] = [
		leadTo('New game', 'Sink a hidden fleet in the fewest shots', <NewGame />),
		{label: 'Resume', detail: 'Carry on where you left off', onSelect: (): void => run(resume())},
		{
			label: 'Daily',
			detail: "Today's board, the same for everyone",
			onSelect: (): void => open({type: 'openDaily'}),
		},
		leadTo('Duel', 'Against the computer, or a friend here', <DuelSetup />),
		...(lobby ? [leadTo('Lobby', 'Duel another player, or watch', <LobbyScreen />, true)] : []),
		leadTo('High scores', 'The top tens, and your own record', <ScoresScreen />),
		leadTo('History', 'Review a game: skill, or luck?', <HistoryScreen />),
		leadTo('Settings', 'Name, colours and keys', <SettingsScreen />),
		{label: 'Help', detail: 'How to play', onSelect: (): void => navigation.showHelp('Battle')},
		{label: 'Quit', onSelect: navigation.back},
	];

	const width = Math.min(page.columns, 56);
	const isNarrow = width < 56;
	return (
		<Screen title="" backLabel="quit">
			<Box flexDirection="column" alignItems="center">
				<Title width={width} isSmall={isCramped(page)} />
				<Menu
					items={isNarrow ? items.map((item) => ({...item, detail: undefined})) : items}
					width={isNarrow ? 19 : width}
				/>
				{session.player.get().kind === 'guest' && <Span tone="accent">You are a guest. {howToGetAKey}</Span>}
			</Box>
		</Screen>
	);
}
