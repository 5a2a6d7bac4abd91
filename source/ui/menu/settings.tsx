import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {isGuest} from '../../client/text/player.ts';
import {nameColumns} from '../../common/player-names.ts';
import {type Settings, themeNames} from '../../engine/accounts/profile.ts';
import {viewEvidence} from '../../engine/game/view.ts';
import type {Location} from '../../engine/location.ts';
import {modes} from '../../engine/rules/modes.ts';
import type {Capabilities} from '../../terminal/terminal.ts';
import {largestScale, lineScale} from '../art/geometry.ts';
import {Board} from '../board/board.tsx';
import {sceneOf} from '../board/scenes.ts';
import {Panel} from '../components/panel.tsx';
import {isCramped, Screen, usePage} from '../components/screen.tsx';
import {TextField} from '../components/text-field.tsx';
import {useShell, useTerminal, useWatch} from '../context.ts';
import {useAction, useCommand} from '../hooks/use-work.ts';
import {useFeatures} from '../screens-part.ts';
import {choiceItem, Menu, type MenuItem} from './menu.tsx';

const switches: readonly [setting: Exclude<keyof Settings, 'theme'>, label: string][] = [
	['ascii', 'ASCII only'],
	['vim', 'Vim keys'],
	['mouse', 'Mouse'],
	['animation', 'Animation'],
	['bell', 'Bell'],
	['quiet', 'Quiet --plain'],
];

/** A page always has its mouse, and its plain game is a page of its own. */
function isOffered(setting: keyof Settings, {isBrowser, isTouchScreen}: Capabilities): boolean {
	if (setting === 'vim') {
		return !isTouchScreen;
	}

	return !isBrowser || (setting !== 'mouse' && setting !== 'quiet');
}

const at = (row: number, column: number): Location => ({row, column});

/** A little of everything that a board can show. */
const preview = sceneOf(
	viewEvidence({
		rules: {...modes['classic-6'], rows: 3, columns: 8},
		shots: [
			{location: at(0, 1), result: 'miss'},
			{location: at(2, 6), result: 'miss'},
			{location: at(2, 1), result: 'hit'},
			{location: at(2, 2), result: 'sunk', ship: 0},
			{location: at(1, 5), result: 'hit'},
		],
	}),
);

export function SettingsScreen(): ReactElement {
	const shell = useShell();
	const {session, status} = shell;
	const {player} = session;
	const {name, settings} = useWatch(player);
	const {columns, rows} = usePage();
	const {capabilities} = useTerminal();
	const run = useCommand();
	const act = useAction();
	const featureItems = useFeatures().flatMap((feature) => feature.settings?.(shell, act) ?? []);
	const [isRenaming, setIsRenaming] = useState(false);

	async function rename(text: string): Promise<void> {
		setIsRenaming(status.showRefusal(await session.send({type: 'rename', name: text})));
	}

	const items: MenuItem[] = [
		...(isGuest(session) ? [] : [{label: 'Name', detail: name, onSelect: (): void => setIsRenaming(true)}]),
		choiceItem(
			'Theme',
			themeNames,
			settings.theme,
			(theme) => run(session.send({type: 'changeProfile', settings: {theme}})),
			(theme) =>
				theme === 'auto' ? `auto · follows your ${session.isInBrowser ? 'browser' : 'terminal'}` : theme,
		),
		...switches
			.filter(([setting]) => isOffered(setting, capabilities))
			.map(([setting, label]) =>
				choiceItem(
					label,
					[false, true],
					settings[setting],
					(isOn) => run(session.send({type: 'changeProfile', settings: {[setting]: isOn}})),
					(isOn) => (isOn ? 'on' : 'off'),
				),
			),
		...featureItems,
	];
	return (
		<Screen title="Settings">
			<Panel title="Settings" width={columns}>
				<Menu items={items} width={columns - 4} />
			</Panel>
			<Box marginLeft={1} display={isCramped({columns, rows}) && featureItems.length > 2 ? 'none' : 'flex'}>
				<Board
					scene={preview}
					scale={
						largestScale(preview.board, {columns: columns - 2, rows: rows - 15 - featureItems.length}) ??
						lineScale
					}
				/>
			</Box>
			{isRenaming && (
				<Box marginX={1}>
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
