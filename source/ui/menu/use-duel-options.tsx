import {type ReactNode, useState} from 'react';
import {forgetDuels} from '../../client/actions.ts';
import {turnChoices} from '../../client/text/rules.ts';
import {nameColumns, parseName} from '../../common/player-names.ts';
import type {DuelLevel} from '../../engine/rules/levels.ts';
import {duelLevels} from '../../engine/rules/levels.ts';
import type {HouseRule} from '../../engine/rules/rules.ts';
import {houseRules} from '../../engine/rules/rules.ts';
import {TextField} from '../components/text-field.tsx';
import {useShell} from '../context.ts';
import {useAction} from '../hooks/use-work.ts';
import type {MenuItem} from './menu.tsx';
import {choiceItem} from './menu.tsx';
import {useOverview} from './use-menu-context.ts';

const levelNotes: Record<DuelLevel, string> = {
	cadet: 'searches at random',
	captain: 'searches in a pattern',
	admiral: 'knows the odds',
	nemesis: 'learns your habits',
};

type DuelOptions = {
	readonly level: DuelLevel;
	readonly friend: string;
	/** Unset while the turns are left to the rules. */
	readonly house: HouseRule | undefined;
	readonly computerItems: readonly MenuItem[];
	readonly friendItems: readonly MenuItem[];
	/** The field for the friend's name, while it is being typed. */
	readonly field: ReactNode;
};

/** What New game lets a player choose for a duel, besides the rules. `usualHouse` is that of the rules on show. */
export function useDuelOptions(usualHouse: HouseRule): DuelOptions {
	const {session, status} = useShell();
	const act = useAction();
	const {choices} = session.player.get();
	const beaten = useOverview()?.beaten ?? [];
	const [picked, setLevel] = useState(duelLevels.find((other) => other === choices.opponent));
	const level = picked ?? duelLevels.find((other) => !beaten.includes(other)) ?? 'nemesis';
	const [house, setHouse] = useState<HouseRule>();
	const [friend, setFriend] = useState(choices.friend ?? 'friend');
	const [isNaming, setIsNaming] = useState(false);

	function name(text: string): void {
		const parsed = parseName(text);
		setIsNaming(status.showRefusal(parsed));
		setFriend(typeof parsed === 'string' ? parsed : friend);
	}

	const describeLevel = (each: DuelLevel): string =>
		[
			`${each}, ${duelLevels.indexOf(each) + 1} of ${duelLevels.length}`,
			beaten.includes(each) ? 'beaten' : [],
			levelNotes[each],
		]
			.flat()
			.join(' · ');
	const turns = choiceItem('Turns', houseRules, house ?? usualHouse, setHouse, (rule) => turnChoices[rule]);
	const forget: MenuItem = {
		label: 'Forget',
		detail: 'Wipe its memory',
		onSelect: (): void => act(forgetDuels(session), () => status.say('Nemesis has forgotten your duels.')),
	};
	return {
		level,
		friend,
		house,
		computerItems: [
			choiceItem('Level', duelLevels, level, setLevel, describeLevel),
			turns,
			...(level === 'nemesis' ? [forget] : []),
		],
		friendItems: [{label: 'Name', detail: friend, onSelect: (): void => setIsNaming(true)}, turns],
		field: isNaming && (
			<TextField
				label="Their name"
				initial={friend}
				columns={nameColumns}
				onSubmit={name}
				onCancel={(): void => setIsNaming(false)}
			/>
		),
	};
}
