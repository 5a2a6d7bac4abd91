import {type ReactElement, type ReactNode, useState} from 'react';
import {forgetDuels} from '../../../client/actions.ts';
import {houseRuleNames} from '../../../client/text/rules.ts';
import {nameColumns, parseName} from '../../../common/player-names.ts';
import type {Opponent} from '../../../engine/accounts/profile.ts';
import {defaultDuelLevel, duelLevels} from '../../../engine/rules/levels.ts';
import {defaultDuelMode, modes} from '../../../engine/rules/modes.ts';
import {type HouseRule, houseRules, type Rules} from '../../../engine/rules/rules.ts';
import {RulesPreview} from '../../board/rules-preview.tsx';
import {choiceItem, Menu, type MenuItem} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {TextField} from '../../components/text-field.tsx';
import {useShell, useWatch} from '../../context.ts';
import {useAction} from '../../hooks/use-work.ts';
import {useOpenGame} from '../game/use-open-game.ts';
import {isSameRules, type RuleChoice, ruleChoices} from '../rules/rule-choices.ts';
import {RulesEditor} from '../rules/rules-editor.tsx';

const opponentNotes: Record<Opponent, string> = {
	cadet: 'cadet: fires at random, then around a hit',
	captain: 'captain: searches a checkerboard, then follows the line',
	admiral: 'admiral: knows the odds',
	nemesis: 'nemesis: learns from your past duels, and hides well',
	friend: 'a friend: two people at this keyboard',
};

type Props = {
	readonly heading: string;
	/** The choices that come before the rules and the turns. */
	readonly extras: readonly MenuItem[];
	readonly footer?: ReactNode;
	onStart(rules: Rules, house: HouseRule): void;
};

/** The choices that any duel begins with, starting from those last made. */
export function DuelChoices({heading, extras, footer, onStart}: Props): ReactElement {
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
		choiceItem('Rules', choices, chosen, choose, (choice) => `${choice?.name}: ${choice?.purpose}`),
		choiceItem('Turns', houseRules, house, setHouse, (rule) => houseRuleNames[rule]),
		{
			label: 'Your own…',
			detail: 'Any board and any fleet',
			onSelect: (): void =>
				navigation.push(<RulesEditor start={rules} useLabel="Use these" onUse={takeOwn} />),
		},
	];
	return (
		<Screen title="Duel" helpTopic="Duels" footer={footer}>
			<Panel title={heading} width={columns}>
				<Menu items={items} width={columns - 4} />
			</Panel>
			<RulesPreview isDuel rules={rules} room={{columns, rows: rows - items.length - 5}} />
		</Screen>
	);
}

export function DuelSetup(): ReactElement {
	const {session, status} = useShell();
	const {choices} = session.player.get();
	const open = useOpenGame();
	const act = useAction();
	const [opponent, setOpponent] = useState<Opponent>(choices.opponent ?? defaultDuelLevel);
	const [friend, setFriend] = useState(choices.friend ?? 'friend');
	const [isNaming, setIsNaming] = useState(false);

	const forget: MenuItem = {
		label: 'Forget',
		detail: 'Wipe what nemesis has learnt of you',
		onSelect: (): void => act(forgetDuels(session), () => status.say('Nemesis has forgotten your duels.')),
	};

	function name(text: string): void {
		const parsed = parseName(text);
		setIsNaming(status.showRefusal(parsed));
		setFriend(typeof parsed === 'string' ? parsed : friend);
	}

	return (
		<DuelChoices
			heading={opponent === 'friend' ? 'Two at one keyboard' : 'Against the computer'}
			extras={[
				choiceItem<Opponent>(
					'Opponent',
					[...duelLevels, 'friend'],
					opponent,
					setOpponent,
					(who) => opponentNotes[who],
				),
				...(opponent === 'friend'
					? [{label: 'Name', detail: friend, onSelect: (): void => setIsNaming(true)}]
					: []),
				...(opponent === 'nemesis' ? [forget] : []),
			]}
			footer={
				isNaming && (
					<TextField
						label="Their name"
						initial={friend}
						columns={nameColumns}
						onSubmit={name}
						onCancel={(): void => setIsNaming(false)}
					/>
				)
			}
			onStart={(rules, house): void =>
				open({type: 'startDuel', rules, house, opponent, friend}, {duelRules: rules, house, opponent, friend})
			}
		/>
	);
}
