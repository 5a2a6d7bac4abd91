import {Box} from 'ink';
import type {ReactElement} from 'react';
import {defaultMode, modes} from '../../engine/modes.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {dailySpent} from '../../play/daily.ts';
import {howToGetAKey} from '../../play/player.ts';
import {nothingToResume} from '../../play/session.ts';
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
	const {session, navigation, status} = useShell();
	const page = usePage();
	const run = useCommand();
	const open = useOpenGame('push');

	async function resume(): Promise<void> {
		const [only, another] = await session.unfinished();
		if (another) {
			navigation.push(<Resume />);
		} else if (only) {
			open(session.resume(only.id));
		} else {
			status.say(nothingToResume);
			open(session.games.startSolo({rules: modes[defaultMode]}));
		}
	}

	async function openDaily(): Promise<void> {
		const seat = await session.games.openDaily();
		if (!isRefusal(seat) && seat.get().phase === 'over') {
			status.say(dailySpent);
		}

		open(seat);
	}

	const leadTo = (label: string, detail: string, screen: ReactElement): MenuItem => ({
		label,
		detail,
		onSelect: (): void => navigation.push(screen),
	});
	const {lobby} = session;
	const items: MenuItem[] = [
		leadTo('New game', 'Sink a hidden fleet in the fewest shots', <NewGame />),
		{label: 'Resume', detail: 'Carry on where you left off', onSelect: (): void => run(resume())},
		{
			label: 'Daily',
			detail: "Today's board, the same for everyone",
			onSelect: (): void => run(openDaily()),
		},
		leadTo('Duel', 'Your fleet against the computer', <DuelSetup />),
		...(lobby ? [leadTo('Lobby', 'Duel another player, or watch', <LobbyScreen lobby={lobby} />)] : []),
		leadTo('High scores', 'The top tens, and your own record', <ScoresScreen />),
		leadTo('History', 'Review a game: skill, or luck?', <HistoryScreen />),
		leadTo('Settings', 'Name, colours and keys', <SettingsScreen />),
		{label: 'Help', detail: 'How to play', onSelect: (): void => navigation.showHelp()},
		{label: 'Quit', onSelect: navigation.back},
	];

	const width = Math.min(page.columns, 56);
	const isNarrow = width < 56;
	return (
		<Screen title="" keys="↑↓ move, enter choose" backLabel="quit">
			<Box flexDirection="column" alignItems="center">
				<Title width={width} isSmall={isCramped(page)} />
				<Menu
					items={isNarrow ? items.map((item) => ({...item, detail: undefined})) : items}
					width={isNarrow ? 19 : width}
				/>
				{session.player.kind === 'guest' && <Span tone="accent">You are a guest. {howToGetAKey}</Span>}
			</Box>
		</Screen>
	);
}
