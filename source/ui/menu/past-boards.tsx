import {type ReactElement, useState} from 'react';
import {addDays, boardNumber} from '../../engine/calendar.ts';
import {Panel} from '../components/panel.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {useShell} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {sidewaysOf} from '../keys/key.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {useOpenGame} from '../screens/game/use-open-game.ts';
import {Menu} from './menu.tsx';

const daysPerPage = 14;

const pageKeys = {
	turn: {keys: ['left', 'right'], label: '←→', hint: 'page', help: 'Go two weeks forward or back.'},
} satisfies KeyTable;

export function PastBoards(): ReactElement {
	const today = useShell().session.today.get().day;
	const open = useOpenGame();
	const {columns} = usePage();
	const [skip, setSkip] = useState(0);
	const total = boardNumber(today) - 1;
	useKeys(pageKeys, {
		turn(key): void {
			const next = skip + daysPerPage * sidewaysOf(key);
			setSkip(next >= 0 && next < total ? next : skip);
		},
	});

	const items = Array.from({length: Math.min(daysPerPage, total - skip)}, (_, index) => {
		const day = addDays(today, -1 - skip - index);
		return {label: day, detail: `#${boardNumber(day)}`, onSelect: (): void => open({type: 'openDaily', day})};
	});
	return (
		<Screen title="Past boards" note="unranked">
			<Panel title="Choose a day" width={columns}>
				<Menu verb="play" items={items} width={columns - 4} />
			</Panel>
		</Screen>
	);
}
