import {type ReactElement, useState} from 'react';
import type {Refusal} from '../../../engine/refusal.ts';
import {defaultMode, modes} from '../../../engine/rules/modes.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {RulesPreview} from '../../board/rules-preview.tsx';
import {Menu, type MenuItem} from '../../components/menu.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {useShell, useWatch} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useAction} from '../../hooks/use-work.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {useOpenGame} from '../game/use-open-game.ts';
import {isSameRules, ruleChoices} from '../rules/rule-choices.ts';
import {RulesEditor} from '../rules/rules-editor.tsx';

const listKeys = {
	edit: {keys: ['e'], hint: 'edit', help: 'Make rules of your own from these.'},
	forget: {
		keys: ['x', 'delete'],
		hint: 'forget',
		help: 'Take rules that you kept off the list. Their scores stay.',
	},
} satisfies KeyTable;

const mostListed = 7;

export function NewGame(): ReactElement {
	const {session, navigation} = useShell();
	const player = useWatch(session.player);
	const {columns, rows} = usePage();
	const open = useOpenGame();
	const act = useAction();
	const last = player.choices.soloRules ?? modes[defaultMode];
	const choices = ruleChoices(player, last, false);
	const usual = choices.findLast(({rules}) => isSameRules(rules, last));
	// Keeping new rules makes them the last chosen, and the list then starts there.
	const [picked, setPicked] = useState({name: usual?.name, since: usual?.name});
	const shown = choices.find(({name}) => name === picked.name && picked.since === usual?.name) ?? usual;
	const start = (rules: Rules): void =>
		open({type: 'startSolo', rules}, isSameRules(rules, last) ? undefined : {soloRules: rules});
	const edit = (): void =>
		navigation.push(<RulesEditor start={shown?.rules ?? last} useLabel="Play" onUse={start} />);
	const forget = {
		question: `Forget the rules ${shown?.name}?`,
		run: (): Promise<Refusal | undefined> => session.send({type: 'changeProfile', forget: shown?.name}),
	};
	useKeys(listKeys, {edit, forget: shown?.isKept && ((): void => act(forget))});

	const items: MenuItem[] = [
		...choices.map(({name, purpose, rules}) => ({
			label: name,
			detail: purpose,
			onHighlight: (): void => setPicked({name, since: usual?.name}),
			onSelect: (): void => start(rules),
		})),
		{
			id: '',
			label: 'Your own…',
			detail: 'Any board and any fleet',
			// It starts from the last rules played, not from whichever the highlight passed on its way here.
			onHighlight: (): void => setPicked({name: usual?.name, since: usual?.name}),
			onSelect: edit,
		},
	];
	const isNarrow = columns < 60;
	return (
		<Screen title="New game" helpTopic="Rules">
			<Panel title="Choose the rules" width={columns}>
				<Menu
					key={usual?.name}
					items={isNarrow ? items.map((item) => ({...item, detail: undefined})) : items}
					width={columns - 4}
					limit={mostListed}
					initial={shown?.name}
					verb="start"
				/>
			</Panel>
			{shown && (
				<RulesPreview
					rules={shown.rules}
					room={{columns, rows: rows - mostListed - 5}}
					purpose={isNarrow && !shown.isKept ? shown.purpose : undefined}
				/>
			)}
		</Screen>
	);
}
