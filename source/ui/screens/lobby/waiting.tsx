import {type ReactElement, useLayoutEffect} from 'react';
import {defaultDuelLevel} from '../../../engine/levels.ts';
import {titleOf} from '../../../engine/setup.ts';
import {houseRuleNames} from '../../../play/describe-rules.ts';
import {Menu} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Line, Span} from '../../components/text.tsx';
import {useShell, useWatch} from '../../context.ts';
import {useOpenGame} from '../use-open-game.ts';

/** Holds a place until an opponent comes, when the game takes this screen's place. */
export function Waiting(): ReactElement {
	const {session, navigation} = useShell();
	const {columns} = usePage();
	const open = useOpenGame();
	const wait = useWatch(session.wait);
	useLayoutEffect(() => (): void => void session.send({type: 'stopWaiting'}), [session]);
	if (!wait) {
		return (
			<Screen title="Lobby">
				<Span tone="muted">You are no longer waiting here.</Span>
			</Screen>
		);
	}

	const {code, rules, house, turnSeconds} = wait;
	const playComputer = (): void => open({type: 'startDuel', rules, house, opponent: defaultDuelLevel});
	return (
		<Screen title={code ? 'Private game' : 'Quick match'} helpTopic="Duels">
			<Panel title="Waiting for an opponent" width={columns}>
				<Span tone="muted">
					{titleOf(rules)}, {houseRuleNames[house]}, {turnSeconds} seconds a turn
				</Span>
				{code && (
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
