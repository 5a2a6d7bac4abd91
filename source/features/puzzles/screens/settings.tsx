import {type ReactElement, useCallback, useState} from 'react';
import {Panel} from '../../../ui/components/panel.tsx';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {useShell} from '../../../ui/context.ts';
import {useCommand, useLoaded} from '../../../ui/hooks/use-work.ts';
import {choiceItem, Menu} from '../../../ui/menu/menu.tsx';
import type {PuzzleSettings} from '../rules/saved.ts';
import {puzzleHelpTopic} from '../text.ts';

const switches: readonly [setting: keyof PuzzleSettings, label: string][] = [
	['fillsWater', 'Fill water round ships'],
	['showsBroken', 'Show broken rules'],
];

export default function PuzzleSettingsScreen(): ReactElement {
	const {session, status} = useShell();
	const {columns} = usePage();
	const run = useCommand();
	const stored = useLoaded(useCallback(() => session.send({type: 'puzzleSettings'}), [session]));
	const [changed, setChanged] = useState<PuzzleSettings>();
	const settings = changed ?? stored;

	async function change(setting: keyof PuzzleSettings, isOn: boolean): Promise<void> {
		const answer = await session.send({type: 'puzzleSettings', [setting]: isOn});
		if (!status.showRefusal(answer)) {
			setChanged(answer);
		}
	}

	const items =
		settings &&
		switches.map(([setting, label]) =>
			choiceItem(
				label,
				[false, true],
				settings[setting],
				(isOn) => run(change(setting, isOn)),
				(isOn) => (isOn ? 'on' : 'off'),
			),
		);
	return (
		<Screen title="Settings" helpTopic={puzzleHelpTopic}>
			<Panel title="Puzzles" width={columns}>
				{items && <Menu items={items} width={columns - 4} />}
			</Panel>
		</Screen>
	);
}
