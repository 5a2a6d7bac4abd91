import {type ReactElement, useState} from 'react';
import {defaultMode, modeNames, modes} from '../../engine/modes.ts';
import {ModePreview} from '../board/mode-preview.tsx';
import {Menu} from '../components/menu.tsx';
import {Panel} from '../components/panel.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {useShell} from '../context.ts';
import {describeRules} from '../describe-rules.ts';
import {useOpenGame} from './game.tsx';

export function NewGame(): ReactElement {
	const {games} = useShell().session;
	const {columns} = usePage();
	const open = useOpenGame('replace');
	const [shown, setShown] = useState(defaultMode);
	const items = modeNames.map((name) => ({
		label: name,
		detail: describeRules(modes[name]),
		onHighlight: (): void => setShown(name),
		onSelect: (): void => open(games.startSolo({rules: modes[name]})),
	}));
	return (
		<Screen title="New game" keys="↑↓ move, enter start">
			<Panel title="Choose the rules" width={columns}>
				<Menu items={items} width={columns - 4} />
			</Panel>
			<ModePreview rules={modes[shown]} />
		</Screen>
	);
}
