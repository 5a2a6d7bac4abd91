import {Box} from 'ink';
import {type ReactElement, useLayoutEffect, useState} from 'react';
import {count} from '../../../../engine/notation/notation.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {Panel} from '../../../../ui/components/panel.tsx';
import {isCramped, Screen, usePage} from '../../../../ui/components/screen.tsx';
import {Line, Paragraph} from '../../../../ui/components/text.tsx';
import {useShell, useTerminal} from '../../../../ui/context.ts';
import {useKeys} from '../../../../ui/hooks/use-input.ts';
import {useCommand} from '../../../../ui/hooks/use-work.ts';
import type {KeyTable} from '../../../../ui/keys/keyboard.ts';
import {Title} from '../../../../ui/menu/title.tsx';
import {useOpenGame} from '../../../../ui/screens/game/use-open-game.ts';
import {howToPlay} from '../../../../ui/screens/help/pages.ts';
import type {EventTable} from '../../protocol/commands.ts';
import {type Phase, phaseOf} from '../../scoring/marks.ts';
import {describeEnd, describeResult, describeWaitForEnd} from '../../text/events.ts';
import {useWithoutNews} from '../use-without-news.ts';
import {StandingsTable, useEventTable} from './standings-table.tsx';

const roomKeys = {
	play: {keys: ['enter'], hint: 'play', help: 'Open your next game.'},
	remember: {
		keys: ['r'],
		hint: 'remember me',
		help: 'Stay signed in on this computer. Not for a shared one.',
	},
} satisfies KeyTable;

type Props = {readonly name: string; readonly newPass?: string};

/** Joins, and gives the refusal if there is one. Whoever has no pass to write down goes straight to their game. */
function useJoining({name, newPass}: Props): Refusal | 'in' | undefined {
	const {session} = useShell();
	const terminal = useTerminal();
	const [answer, setAnswer] = useState<Refusal | 'in'>();
	// biome-ignore lint/correctness/useExhaustiveDependencies: the pupil joins once
	useLayoutEffect(() => {
		async function join(): Promise<void> {
			const refusal = await session.send({type: 'joinEvent', name});
			const event = session
				.view('events')
				.get()
				?.find((other) => other.name === name);
			if (!refusal && newPass === undefined && event?.minutes === undefined) {
				// If no game is left to play, the room says so.
				await session.send({type: 'openEvent', name});
			}

			setAnswer(refusal ?? 'in');
		}

		terminal.holdKeys(join());
	}, []);
	return answer;
}

function describeNext(table: EventTable, phase: Phase): string {
	if (phase === 'waiting') {
		return 'Waiting for the teacher to start.';
	}

	if (phase === 'over') {
		return describeResult(table, table.ranking);
	}

	return table.used < table.games
		? `Press Enter to play game ${table.used + 1} of ${table.games}.`
		: describeWaitForEnd(table);
}

function Inside({table, newPass, width}: {table: EventTable; newPass?: string; width: number}): ReactElement {
	const {session} = useShell();
	const open = useOpenGame();
	const page = usePage();
	const phase = phaseOf(table, session.clock.now());
	const {name} = session.player.get();
	const hasTable = phase === 'over' || table.used >= table.games;
	useKeys(roomKeys, {
		play: phase === 'playing' && !hasTable && ((): void => open({type: 'openEvent', name: table.name})),
	});
	const terms = `${count(table.games, 'game')}. Sink each hidden fleet in as few shots as you can.`;
	return (
		<>
			{!hasTable && <Title width={width} isSmall={isCramped(page) || newPass !== undefined} />}
			<Panel title={hasTable ? name : `You are in, ${name}`} width={width}>
				{!hasTable && <Paragraph text={terms} width={width - 4} />}
				<Paragraph tone="accent" width={width - 4} text={describeNext(table, phase)} />
			</Panel>
			{newPass && (
				<Panel title="Your pass" width={width}>
					<Line tone="good">{newPass}</Line>
					{!hasTable && (
						<Paragraph
							tone="muted"
							width={width - 4}
							text="Write it down: it signs you in next time. Settings shows it again."
						/>
					)}
				</Panel>
			)}
			{hasTable && <StandingsTable ranking={table.ranking} width={width} />}
		</>
	);
}

/** Where a pupil waits for a lesson to start, comes back to between games, and learns their mark. */
export function LessonRoom(props: Props): ReactElement {
	const {name, newPass} = props;
	const {session, status} = useShell();
	const run = useCommand();
	const width = Math.min(usePage().columns, 56);
	const answer = useJoining(props);
	const table = useEventTable(name);
	const {signIn} = session;
	async function remember(): Promise<unknown> {
		return (await signIn?.remember()) ?? status.say('This computer remembers you until you sign out.');
	}

	useWithoutNews(describeEnd({name}));
	useKeys(roomKeys, {remember: signIn?.canRemember && signIn.isSignedIn && ((): void => run(remember()))});
	const isPlaying = table !== undefined && phaseOf(table, session.clock.now()) === 'playing';
	return (
		<Screen
			title={name}
			deadline={isPlaying ? table.until : undefined}
			helpTopic={howToPlay}
			backLabel="menu"
		>
			<Box flexDirection="column" alignItems="center">
				{answer === 'in' && table && <Inside table={table} newPass={newPass} width={width} />}
				{typeof answer === 'object' && <Paragraph tone="accent" width={width} text={`${answer.refused}.`} />}
			</Box>
		</Screen>
	);
}

/** For a command line that leads into a lesson. The app knows by the key to come back to it after each game. */
export function lessonRoom(name: string, newPass?: string): ReactElement {
	return <LessonRoom key="stays" name={name} newPass={newPass} />;
}
