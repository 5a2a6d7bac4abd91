import {type ReactElement, useState} from 'react';
import {type DuelLevel, defaultDuelLevel, duelLevels} from '../../../engine/levels.ts';
import {defaultDuelMode, duelModeNames, modes} from '../../../engine/modes.ts';
import {type HouseRule, houseRules, type Rules} from '../../../engine/rules.ts';
import {describeRules, houseRuleNames} from '../../../play/describe-rules.ts';
import {ModePreview} from '../../board/mode-preview.tsx';
import {choiceItem, Menu, type MenuItem} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {useOpenGame} from '../game.tsx';

const levelNotes: Record<DuelLevel, string> = {
	cadet: 'fires at random, then around a hit',
	captain: 'searches a checkerboard, then follows the line',
	admiral: 'knows the exact odds',
};

type Props = {
	readonly heading: string;
	/** The choice that comes before the mode and the house rule. */
	readonly extra: MenuItem;
	onStart(rules: Rules, house: HouseRule): void;
};

/** The choices that any duel begins with. */
export function DuelChoices({heading, extra, onStart}: Props): ReactElement {
	const {columns} = usePage();
	const [mode, setMode] = useState(defaultDuelMode);
	const [house, setHouse] = useState<HouseRule>('standard');
	const items = [
		{label: 'Start', onSelect: (): void => onStart(modes[mode], house)},
		extra,
		choiceItem(
			'Mode',
			duelModeNames,
			mode,
			setMode,
			(name) => `${name}: ${describeRules(modes[name]).replace(/;[^;]*$/, '')}`,
		),
		choiceItem('Turns', houseRules, house, setHouse, (rule) => houseRuleNames[rule]),
	];
	return (
		<Screen title="Duel" keys="↑↓ move, ←→ change, enter choose" helpTopic="Duels">
			<Panel title={heading} width={columns}>
				<Menu items={items} width={columns - 4} />
			</Panel>
			<ModePreview rules={modes[mode]} />
		</Screen>
	);
}

export function DuelSetup(): ReactElement {
	const open = useOpenGame();
	const [level, setLevel] = useState(defaultDuelLevel);
	return (
		<DuelChoices
			heading="Against the computer"
			extra={choiceItem('Level', duelLevels, level, setLevel, (name) => `${name}: ${levelNotes[name]}`)}
			onStart={(rules, house): void => open({type: 'startDuel', rules, house, opponent: level})}
		/>
	);
}
