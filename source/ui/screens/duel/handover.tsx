import {Box} from 'ink';
import {type ReactElement, useMemo} from 'react';
import type {Side} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {useBoardLayout} from '../../board/layout.ts';
import {Log} from '../../board/log.tsx';
import {useWaters} from '../../board/use-firing.ts';
import {Screen} from '../../components/screen.tsx';
import {Span} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {duelEntries} from './details.tsx';
import {duelHeading} from './frame.ts';

// Not Enter, which the last player may press once too often.
const handoverKeys = {
	takeOver: {keys: ['y'], hint: "it's me", help: 'Take the keyboard, and see your own fleet.'},
} satisfies KeyTable;

/** The cover between two turns at one keyboard. It shows how the last shot fell, and neither fleet. */
export function Handover({view, next}: {view: GameView; next: Side}): ReactElement {
	const {session, navigation} = useShell();
	const run = useCommand();
	const {id, rules, names} = view;
	const {page, scale, board, side, below, keptRows} = useBoardLayout(rules);
	const {scene} = useWaters(view, next);
	const entries = useMemo(() => duelEntries(view), [view]);
	useKeys(handoverKeys, {takeOver: () => run(session.send({type: 'takeOver', game: id}))});
	const hasSide = side.columns > 0;
	const prompt = (
		<Box flexDirection="column" marginY={hasSide ? 2 : 0} flexShrink={0}>
			<Span tone="accent">Pass the keyboard to {names[next]}.</Span>
			<Span>Press y once nobody else is looking.</Span>
		</Box>
	);
	return (
		<Screen
			{...duelHeading(view, page.columns)}
			page={page}
			hasGap={false}
			keptRows={keptRows}
			footer={!hasSide && prompt}
			onBack={navigation.leaveGame}
		>
			<Box gap={1} justifyContent="center">
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle title={`${names[next]}'s waters`} width={board.columns} />
					<Board scene={scene} scale={scale} />
				</Box>
				{hasSide && (
					<Box flexDirection="column" width={side.columns}>
						{prompt}
						{entries.length > 0 && (
							<Log rules={rules} entries={entries} width={side.columns} rows={side.rows - 8} />
						)}
					</Box>
				)}
			</Box>
			{!hasSide && <Log rules={rules} entries={entries} width={page.columns} rows={below - 2} />}
		</Screen>
	);
}
