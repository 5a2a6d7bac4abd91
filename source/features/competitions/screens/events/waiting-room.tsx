import {Box} from 'ink';
import type {ReactElement} from 'react';
import {useEffect, useState} from 'react';
import {count} from '../../../../engine/notation/notation.ts';
import {Panel} from '../../../../ui/components/panel.tsx';
import {isCramped, Screen, usePage} from '../../../../ui/components/screen.tsx';
import {Line, Paragraph} from '../../../../ui/components/text.tsx';
import {useIsActive, useShell, useWatch} from '../../../../ui/context.ts';
import {useKeys} from '../../../../ui/hooks/use-input.ts';
import {useCommand} from '../../../../ui/hooks/use-work.ts';
import type {KeyTable} from '../../../../ui/keys/keyboard.ts';
import {Title} from '../../../../ui/menu/title.tsx';
import {useOpenGame} from '../../../../ui/screens/game/use-open-game.ts';
import {howToPlay} from '../../../../ui/screens/help/pages.ts';

const roomKeys = {
	play: {keys: ['enter'], hint: 'play', help: 'Open your first game.'},
	remember: {
		keys: ['r'],
		hint: 'remember me',
		help: 'Stay signed in on this computer. Not for a shared one.',
	},
} satisfies KeyTable;

/** Where a pupil waits for a lesson to start. Their first game opens by itself when it does. */
export function WaitingRoom({name, newPass}: {name: string; newPass?: string}): ReactElement {
	const {session, status} = useShell();
	const page = usePage();
	const open = useOpenGame();
	const run = useCommand();
	const isActive = useIsActive();
	const event = useWatch(session.view('events'))?.find((other) => other.name === name);
	const isWaiting = event?.minutes !== undefined;
	const [hasWaited] = useState(isWaiting);
	const {signIn} = session;
	const play = (): void => open({type: 'openEvent', name});
	// biome-ignore lint/correctness/useExhaustiveDependencies: the pupil joins once
	useEffect(() => run(session.send({type: 'joinEvent', name})), []);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the start is the trigger
	useEffect(() => (hasWaited && !isWaiting && isActive ? play() : undefined), [isWaiting, isActive]);
	useKeys(roomKeys, {
		play: !isWaiting && play,
		remember:
			signIn?.canRemember &&
			signIn.isSignedIn &&
			((): void =>
				run(
					signIn
						.remember()
						.then((refusal) => refusal ?? status.say('This computer remembers you until you sign out.')),
				)),
	});

	const width = Math.min(page.columns, 56);
	const terms = event && `${count(event.games, 'game')}. Sink each hidden fleet in as few shots as you can.`;
	return (
		<Screen title={name} helpTopic={howToPlay}>
			<Box flexDirection="column" alignItems="center">
				<Title width={width} isSmall={isCramped(page) || newPass !== undefined} />
				<Panel title={`You are in, ${session.player.get().name}`} width={width}>
					<Paragraph text={terms} width={width - 4} />
					<Paragraph
						tone="accent"
						width={width - 4}
						text={isWaiting ? 'Waiting for the teacher to start.' : 'It has started. Press Enter to play.'}
					/>
				</Panel>
				{newPass && (
					<Panel title="Your pass" width={width}>
						<Line tone="good">{newPass}</Line>
						<Paragraph
							tone="muted"
							width={width - 4}
							text="Write it down: it signs you in next time. Settings shows it again."
						/>
					</Panel>
				)}
			</Box>
		</Screen>
	);
}

export function waitingRoom(name: string, newPass?: string): ReactElement {
	return <WaitingRoom name={name} newPass={newPass} />;
}
