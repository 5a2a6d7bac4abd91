import {type ReactElement, useState} from 'react';
import {turnChoices} from '../../../client/text/rules.ts';
import {defaultDuelMode, modes} from '../../../engine/rules/modes.ts';
import {type HouseRule, houseRules, type Rules} from '../../../engine/rules/rules.ts';
import {RulesPreview} from '../../../ui/board/rules-preview.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {useShell, useWatch} from '../../../ui/context.ts';
import {choiceItem, Menu, type MenuItem} from '../../../ui/menu/menu.tsx';
import {isSameRules, labelOf, type RuleChoice, ruleChoices} from '../../../ui/screens/rules/rule-choices.ts';
import {RulesEditor} from '../../../ui/screens/rules/rules-editor.tsx';

type Props = {
	readonly heading: string;
	/** The choices that come before the rules and the turns. */
	readonly extras: readonly MenuItem[];
	/** Whether there is a choice of how turns are taken. */
	readonly hasTurns: boolean;

	onStart(rules: Rules, house: HouseRule): void;
};

/** The choices for a duel against another player on a server, starting from those last made. */
export function DuelSetup({heading, extras, hasTurns, onStart}: Props): ReactElement {
	const {session, navigation} = useShell();
	const player = useWatch(session.player);
	const {columns, rows} = usePage();
	const [own, setOwn] = useState(player.choices.duelRules ?? modes[defaultDuelMode]);
	const [picked, setPicked] = useState<string>();
	const [house, setHouse] = useState(player.choices.house ?? 'standard');
	const choices = ruleChoices(player, own, true);
	const chosen =
		choices.find(({name}) => name === picked) ?? choices.findLast(({rules}) => isSameRules(rules, own));
	const rules = chosen?.rules ?? own;

	function choose(next: RuleChoice | undefined): void {
		setPicked(next?.name);
		setHouse(next?.house ?? (chosen?.house === house ? 'standard' : house));
	}

	function takeOwn(edited: Rules): void {
		setOwn(edited);
		setPicked(undefined);
		navigation.back();
	}

	const items: MenuItem[] = [
		{label: 'Start', onSelect: (): void => onStart(rules, house)},
		...extras,
		choiceItem('Rules', choices, chosen, choose, (choice) =>
			choice ? `${labelOf(choice)} · ${choice.purpose}` : '',
		),
		...(hasTurns ? [choiceItem('Turns', houseRules, house, setHouse, (rule) => turnChoices[rule])] : []),
		{
			label: 'Your own…',
			detail: 'Any board and fleet',
			onSelect: (): void =>
				navigation.push(<RulesEditor start={rules} useLabel="Use these" onUse={takeOwn} />),
		},
	];
	return (
		<Screen title="Duel" helpTopic="Duels">
			<Panel title={heading} width={columns}>
				<Menu items={items} width={columns - 4} />
			</Panel>
			<RulesPreview rules={rules} room={{columns, rows: rows - items.length - 5}} />
		</Screen>
	);
}
