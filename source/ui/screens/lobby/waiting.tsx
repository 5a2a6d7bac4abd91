import {type ReactElement, useLayoutEffect, useState} from 'react';
import {defaultDuelLevel} from '../../../engine/levels.ts';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import type {Wait} from '../../../play/lobby.ts';
import type {Seat} from '../../../play/seat.ts';
import {Menu} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Line, Span} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {houseRuleNames} from '../../describe-rules.ts';
import {GameScreen, useOpenGame} from '../game.tsx';

/** Holds a place until an opponent comes, and then becomes the game. */
export function Waiting({wait}: {wait: Wait}): ReactElement {
	const {session, navigation} = useShell();
	const {columns} = usePage();
	const open = useOpenGame('replace');
	const [answer, setAnswer] = useState<Seat | Refusal>();
	useLayoutEffect(() => {
		void wait.seat.then((seat) => {
			setAnswer(seat);
			if (!isRefusal(seat)) {
				session.sit(seat);
			}
		});
		return wait.cancel;
	}, [session, wait]);

	if (answer && !isRefusal(answer)) {
		return <GameScreen seat={answer} />;
	}

	const {code, choices} = wait;
	const playComputer = (): void => {
		wait.cancel();
		open(session.games.startDuel({...choices, level: defaultDuelLevel}));
	};

	return (
		<Screen title={code ? 'Private game' : 'Quick match'} keys="↑↓ move, enter choose" helpTopic="Duels">
			<Panel title={answer ? answer.refused : 'Waiting for an opponent'} width={columns}>
				<Span tone="muted">
					{choices.rules.key}, {houseRuleNames[choices.house]}, {choices.turnSeconds} seconds a turn
				</Span>
				{code && !answer && (
					<>
						<Line />
						<Line>
							Code: <Span tone="cursor"> {code} </Span>
						</Line>
						<Span>Your friend types it in the lobby, or connects with:</Span>
						<Line tone="strong">ssh -t -p PORT HOST join {code}</Line>
					</>
				)}
				<Line />
				<Menu
					width={columns - 4}
					items={[
						{label: 'Give up waiting', onSelect: navigation.back},
						{label: 'Play the computer instead', onSelect: playComputer},
					]}
				/>
			</Panel>
		</Screen>
	);
}
