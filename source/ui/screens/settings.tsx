import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {type Settings, themeNames} from '../../engine/profile.ts';
import {nameColumns} from '../../play/names.ts';
import {choiceItem, Menu, type MenuItem} from '../components/menu.tsx';
import {Panel} from '../components/panel.tsx';
import {type Piece, Pieces} from '../components/pieces.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {TextField} from '../components/text-field.tsx';
import {useShell, useWatch} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';

const switches: readonly [setting: Exclude<keyof Settings, 'theme'>, label: string][] = [
	['ascii', 'ASCII only'],
	['vim', 'Vim keys'],
	['mouse', 'Mouse'],
	['animation', 'Animation'],
	['bell', 'Bell'],
];

const preview: readonly Piece[] = [
	{text: ' ·  · ', tone: 'water'},
	{text: ' M ', tone: 'miss'},
	{text: ' · ', tone: 'water'},
	{text: ' H ', tone: 'hit'},
	{text: '[·]', tone: 'cursor'},
	{text: ' · ', tone: 'water'},
	{text: ' D  D ', tone: 'wreck'},
	{text: ' · ', tone: 'water'},
];

export function SettingsScreen(): ReactElement {
	const {session, status} = useShell();
	const {player} = session;
	const {name, settings} = useWatch(player);
	const {columns} = usePage();
	const run = useCommand();
	const [isRenaming, setIsRenaming] = useState(false);

	async function rename(text: string): Promise<void> {
		setIsRenaming(status.showRefusal(await session.send({type: 'rename', name: text})));
	}

	const items: MenuItem[] = [
		{label: 'Name', detail: name, onSelect: (): void => setIsRenaming(true)},
		choiceItem('Theme', themeNames, settings.theme, (theme) =>
			run(session.send({type: 'changeProfile', settings: {theme}})),
		),
		...switches.map(([setting, label]) =>
			choiceItem(
				label,
				[false, true],
				settings[setting],
				(isOn) => run(session.send({type: 'changeProfile', settings: {[setting]: isOn}})),
				(isOn) => (isOn ? 'on' : 'off'),
			),
		),
	];
	return (
		<Screen title="Settings" keys="↑↓ move, enter change">
			<Panel title="Settings" width={columns}>
				<Menu items={items} width={columns - 4} isFocused={!isRenaming} />
			</Panel>
			<Panel title="Preview" width={columns}>
				<Pieces pieces={preview} />
			</Panel>
			{isRenaming && (
				<Box margin={1}>
					<TextField
						label="Name"
						initial={name}
						columns={nameColumns}
						onSubmit={(text): void => run(rename(text))}
						onCancel={(): void => setIsRenaming(false)}
					/>
				</Box>
			)}
		</Screen>
	);
}
