import {type ReactElement, useState} from 'react';
import {defaultTurnSeconds, turnSecondChoices} from '../../../protocol/lobby/timing.ts';
import type {PrivateChoices} from '../../../protocol/lobby/views.ts';
import {choiceItem, type MenuItem} from '../../components/menu.tsx';
import {useShell} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {DuelChoices} from '../duel/setup.tsx';

type Props = {
	readonly heading: string;
	readonly extras?: readonly MenuItem[];
	onStart(choices: PrivateChoices): Promise<unknown>;
};

/** The choices for a duel against a person, by a code or by a challenge. */
export function PrivateGame({heading, extras = [], onStart}: Props): ReactElement {
	const {session} = useShell();
	const run = useCommand();
	const [turnSeconds, setTurnSeconds] = useState(
		session.player.get().choices.turnSeconds ?? defaultTurnSeconds,
	);
	const [isPublic, setIsPublic] = useState(false);
	return (
		<DuelChoices
			heading={heading}
			extras={[
				choiceItem<number>(
					'Clock',
					turnSecondChoices,
					turnSeconds,
					setTurnSeconds,
					(seconds) => `${seconds} seconds a turn`,
				),
				choiceItem('Watchers', [false, true], isPublic, setIsPublic, (isOn) =>
					isOn ? 'others may watch' : 'none',
				),
				...extras,
			]}
			onStart={(rules, house): void => {
				void session.send({type: 'changeProfile', choices: {duelRules: rules, house, turnSeconds}});
				run(onStart({rules, house, turnSeconds, isPublic}));
			}}
		/>
	);
}
