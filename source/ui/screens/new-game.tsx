import {type ReactElement, useState} from 'react';
import {defaultMode, modeNames, modes} from '../../engine/modes.ts';
import {describeRules} from '../../play/describe-rules.ts';
import {ModePreview} from '../board/mode-preview.tsx';
import {Menu} from '../components/menu.tsx';
import {Panel} from '../components/panel.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {useOpenGame} from './game.tsx';

export function NewGame(): ReactElement {
	const {columns} = usePage();
	const open = useOpenGame();
	const [shown, setShown] = useState(defaultMode);
	const items = modeNames.map((name) => ({
		label: name,
		detail: describeRules(modes[name]),
		onHighlight: (): void => setShown(name),
		onSelect: (): void => open({type: 'startSolo', rules: modes[name]}),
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
