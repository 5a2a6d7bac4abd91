import {Box} from 'ink';
import {type ReactElement, useLayoutEffect, useState} from 'react';
import type {Location} from '../../engine/location.ts';
import {marksOf} from '../../engine/marks.ts';
import {count, printLocation, printSpan, sunkName} from '../../engine/notation.ts';
import type {Shot} from '../../engine/shot.ts';
import {type Assistant, possibleSinkings} from '../../play/assistant.ts';
import {Board} from '../board/board.tsx';
import {FleetPanel} from '../board/fleet.tsx';
import {layOutBoard} from '../board/layout.ts';
import {ShotLog} from '../board/shots.tsx';
import {TargetLine} from '../board/target-line.tsx';
import {tilesOf, withHeat} from '../board/tiles.ts';
import {useAim} from '../board/use-aim.ts';
import {Menu} from '../components/menu.tsx';
import {Panel} from '../components/panel.tsx';
import {Screen} from '../components/screen.tsx';
import {Line, Span} from '../components/text.tsx';
import {useSettings, useShell, useSize, useWatch} from '../context.ts';
import {useKey} from '../hooks/use-input.ts';
import {useCommand} from '../hooks/use-work.ts';

/** Calls the shots in a game on a real board. The cursor is the cell that the next answer is for. */
export function Assist({assistant}: {assistant: Assistant}): ReactElement {
	const {status, navigation} = useShell();
	const run = useCommand();
	const advice = useWatch(assistant);
	const {waters, odds, target} = advice;
	const {rules, shots} = waters;
	const {page, scale, side, below} = layOutBoard(useSize(), rules, 4);
	// Beside `m`, people reach for `h` whatever the rows are called; a capital H still aims.
	const hitKey = useSettings().vim ? 'x' : 'h';
	const [sinkings, setSinkings] = useState<readonly Shot[]>([]);
	const aim = useAim(rules, target, () =>
		status.say(`Give the answer: m for a miss, ${hitKey} for a hit, s for a sinking.`),
	);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the cursor follows new advice, and only that
	useLayoutEffect(() => target && aim.moveTo(target), [advice]);

	function record(shot: Shot): void {
		setSinkings([]);
		run(assistant.record(shot));
	}

	function restart(): void {
		if (target && shots.length > 0) {
			status.ask('Drop this game and start a new one?', () => run(assistant.restart()));
		} else {
			run(assistant.restart());
		}
	}

	function answer(key: string, location: Location | undefined): void {
		if (!location) {
			return;
		}

		const choices: Shot[] =
			key === 's' ? possibleSinkings(waters, location) : [{location, result: key === 'm' ? 'miss' : 'hit'}];
		const [only, another] = choices;
		if (another) {
			setSinkings(choices);
		} else if (only) {
			record(only);
		} else {
			status.say(`No ship can sink at ${printLocation(location)}: too few hits lie in line with it.`, 'bad');
		}
	}

	useKey((key) => {
		if (sinkings.length > 0) {
			return;
		}

		if (key === 'u') {
			status.showRefusal(assistant.undo());
		} else if (key === 'n') {
			restart();
		} else if (['m', hitKey, 's'].includes(key)) {
			answer(key, aim.commit());
		} else {
			aim.press(key);
		}
	});

	const tiles = withHeat(rules, tilesOf(marksOf(waters)), odds, []);
	const items = sinkings.map((shot) => ({
		label: `${sunkName(rules, shot)} ${printSpan(shot.wreck ?? [])}`.trim(),
		onSelect: (): void => record(shot),
	}));
	const banner = (
		<Line>
			<Span tone="cursor"> {target ? `Fire at ${printLocation(target)}` : 'GAME OVER'} </Span>{' '}
			<Span tone="muted">
				{target && odds.layouts ? count(odds.layouts, 'layout') : count(shots.length, 'shot')}
			</Span>
		</Line>
	);
	const isAsking = items.length > 0;
	return (
		<Screen
			title={`Assist ${rules.key}`}
			note={assistant.level}
			keys={
				isAsking ? '↑↓ move, enter choose' : `m miss, ${hitKey} hit, s sunk, u undo, n new, arrows other cell`
			}
			backLabel={isAsking ? 'cancel' : 'quit'}
			page={page}
			banner={banner}
			hasHelp={false}
			footer={
				isAsking && (
					<Panel title="Which ship sank?" width={page.columns}>
						<Menu items={items} width={page.columns - 4} />
					</Panel>
				)
			}
			onBack={isAsking ? (): void => setSinkings([]) : navigation.back}
		>
			<Box gap={1} alignItems="flex-start">
				<Board
					title="Enemy waters"
					board={rules}
					tiles={tiles}
					scale={scale}
					cursor={target && aim.cursor}
					onPoint={isAsking ? undefined : aim.point}
				/>
				{side > 0 && <FleetPanel waters={waters} width={side} />}
			</Box>
			{target && (
				<TargetLine board={rules} cursor={aim.cursor} odds={odds} isCounting={false} isNarrow={side === 0} />
			)}
			<ShotLog waters={waters} lines={below - 1} width={page.columns} />
		</Screen>
	);
}
