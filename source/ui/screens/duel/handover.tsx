import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Side} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {Screen, usePage} from '../../components/screen.tsx';
import {Span} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {duelHeading} from './frame.ts';

// Not Enter, which the last player may press once too often.
const handoverKeys = {
	takeOver: {keys: ['y'], hint: "it's me", help: 'Take the keyboard, and place your fleet.'},
} satisfies KeyTable;

/** The cover before each of two people at one keyboard places a fleet. */
export function Handover({view, next}: {view: GameView; next: Side}): ReactElement {
	const {session, navigation} = useShell();
	const run = useCommand();
	const {columns} = usePage();
	useKeys(handoverKeys, {takeOver: () => run(session.send({type: 'takeOver', game: view.id}))});
	return (
		<Screen {...duelHeading(view, columns)} onBack={(): void => navigation.leaveGame({toOpener: true})}>
			<Box flexDirection="column" alignItems="center" marginTop={4}>
				<Span tone="accent">Pass the keyboard to {view.names[next]}.</Span>
				<Span>Press y once nobody else is looking.</Span>
			</Box>
		</Screen>
	);
}
