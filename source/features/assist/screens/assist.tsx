import {type ReactElement, useLayoutEffect, useMemo, useState} from 'react';
import type {Watchable} from '../../../common/observable.ts';
import {still} from '../../../common/observable.ts';
import type {Shot} from '../../../engine/game/shot.ts';
import {reachOf, soundingShot, weaponStatuses} from '../../../engine/game/weapon-use.ts';
import type {Location} from '../../../engine/location.ts';
import {count, printLocation, printSpan, sunkName} from '../../../engine/notation/notation.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import type {WeaponUse} from '../../../engine/rules/weapons.ts';
import {Board} from '../../../ui/board/board.tsx';
import {BoardTitle} from '../../../ui/board/board-title.tsx';
import {fleetRows} from '../../../ui/board/fleet.ts';
import {legendPieces, withHeat} from '../../../ui/board/heat.ts';
import type {BoardLayout} from '../../../ui/board/layout.ts';
import {useBoardLayout} from '../../../ui/board/layout.ts';
import {Details, LoneBoard} from '../../../ui/board/lone-board.tsx';
import {reachUnderCursor, sceneOf, withReach} from '../../../ui/board/scenes.ts';
import {useArming} from '../../../ui/board/use-arming.ts';
import {useCursor} from '../../../ui/board/use-cursor.ts';
import type {Armed} from '../../../ui/board/weapons.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import type {Piece} from '../../../ui/components/pieces.tsx';
import {blankRow} from '../../../ui/components/rows.ts';
import {Screen} from '../../../ui/components/screen.tsx';
import {useShell, useWatch} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useAction, useCommand} from '../../../ui/hooks/use-work.ts';
import type {KeyTable} from '../../../ui/keys/keyboard.ts';
import {Menu} from '../../../ui/menu/menu.tsx';
import {shownName} from '../../../ui/mode-names.ts';
import {type Advice, type Assistant, awaitedSonar, possibleSinkings, printCall} from '../assistant.ts';

const answerKeys = {
	use: {keys: ['enter'], hint: 'use it', help: 'Use the weapon that you armed, in place of the advice.'},
	number: {keys: ['enter'], hint: 'its number', help: "Give the sonar's number."},
	miss: {keys: ['m', 'w'], hint: 'miss', help: 'The shot under the cursor missed.'},
	hit: {keys: ['x'], hint: 'hit', help: 'It hit.'},
	sunk: {keys: ['s'], hint: 'sunk', help: 'It sank a ship.'},
	undo: {keys: ['u'], hint: 'undo', help: 'Take back the last answer.'},
	restart: {keys: ['n', 'r'], hint: 'new', help: 'Start the next game.'},
	remind: {keys: ['enter'], help: 'Say which keys give the answer.'},
} satisfies KeyTable;

/** The advice, the chance and the target side by side. */
const wholeTitle = 30;

/** What the odds rest on, or once the game is over, how long it took. */
function describeBasis(advice: Advice): string {
	const {waters, odds, target} = advice;
	if (awaitedSonar(advice)) {
		return 'Enter gives its number';
	}

	if (!target) {
		return count(waters.counters.fired, 'missile');
	}

	if (odds.layouts) {
		return count(odds.layouts, 'layout');
	}

	return odds.exact ? 'Every layout counted' : 'Estimated';
}

function detailRows(advice: Advice, layout: BoardLayout): Piece[][] {
	const {waters, odds, target} = advice;
	const {side} = layout;
	const figures: Piece[][] = [
		...(target ? [legendPieces(waters.rules, odds)] : []),
		[{text: describeBasis(advice), tone: 'muted'}],
	];
	return side.columns > 0
		? [...fleetRows(waters, side.columns, side.rows - 8), ...figures, blankRow]
		: figures;
}

function WhichAnswer({
	rules,
	sinkings,
	width,
	onChoose,
}: {
	rules: Rules;
	sinkings: readonly Shot[];
	width: number;
	onChoose(shot: Shot): void;
}): ReactElement {
	const items = sinkings.map((shot) => ({
		label: shot.count?.toString() ?? `${sunkName(rules, shot)} ${printSpan(shot.wreck ?? [])}`.trim(),
		onSelect: (): void => onChoose(shot),
	}));
	const nought = sinkings.find((shot) => shot.count === 0);
	useKeys(
		{nought: {keys: ['0'], hint: 'none', help: 'It counted none.'}},
		{nought: nought && ((): void => onChoose(nought))},
	);
	return (
		<Panel title={sinkings[0]?.use ? 'What did the sonar count?' : 'Which ship sank?'} width={width}>
			<Menu items={items} width={width - 4} limit={6} />
		</Panel>
	);
}

/** The cell to fire at, with the chance of the one under the cursor where there is room. */
function AdviceTitle({
	advice,
	cursor,
	width,
}: {
	advice: Advice;
	cursor: Watchable<Location>;
	width: number;
}): ReactElement {
	const {waters, odds, target} = advice;
	return (
		<BoardTitle
			title={[{text: printCall(advice), tone: 'accent'}]}
			width={width}
			aiming={target && {board: waters.rules, cursor, odds: width < wholeTitle ? undefined : odds}}
		/>
	);
}

/** Calls the shots in a game on a real board. The cursor is the cell that the next answer is for. */
export function Assist({assistant}: {assistant: Assistant}): ReactElement {
	const {status, navigation, keyboard} = useShell();
	const run = useCommand();
	const act = useAction();
	const advice = useWatch(assistant);
	const {waters, odds, target} = advice;
	const {rules, shots} = waters;
	const sonar = awaitedSonar(advice);
	const layout = useBoardLayout(rules);
	const {page, scale, board, side} = layout;
	const [sinkings, setSinkings] = useState<readonly Shot[]>([]);
	const isAsking = sinkings.length > 0;
	const isAnswering = !isAsking && target !== undefined;
	const aim = useCursor(rules, {start: target, isArmed: isAnswering, needsWholeCell: true});
	const arming = useArming(weaponStatuses(waters), isAnswering && !advice.weapon?.hasBegun);
	const {armed} = arming;
	// biome-ignore lint/correctness/useExhaustiveDependencies: the cursor follows new advice, and only that
	useLayoutEffect(() => target && aim.moveTo(target), [advice]);

	function record(shot: Shot): void {
		setSinkings([]);
		run(assistant.record(shot));
	}

	function answer(result: 'miss' | 'hit' | 'sunk'): void {
		const location = aim.commit('No answer was taken');
		if (!location) {
			return;
		}

		const choices = result === 'sunk' ? possibleSinkings(waters, location) : [{location, result}];
		const [only, another] = choices;
		if (another) {
			setSinkings(choices);
		} else if (only) {
			record(only);
		} else {
			status.say(`No ship can sink at ${printLocation(location)}: too few hits lie in line with it.`, 'bad');
		}
	}

	function chooseWeapon(weapon: Armed): void {
		const cell = aim.commit('No weapon was chosen');
		if (cell && !status.showRefusal(assistant.choose({...weapon, cell}))) {
			arming.arm(undefined);
		}
	}

	// Nought comes last, so that each other digit chooses its own number.
	function askNumber(use: WeaponUse): void {
		const choices = reachOf(waters, use).length + 1;
		setSinkings(Array.from({length: choices}, (_, index) => soundingShot(use, (index + 1) % choices)));
	}

	// A narrow key line has no room for all three, and on a tall board `m` is a row.
	function remind(): void {
		const miss = keyboard.bindings().find(({hint}) => hint === answerKeys.miss.hint)?.label;
		status.say(`Give the answer: ${miss} for a miss, x for a hit or s for a sinking.`);
	}

	const restart = {
		question: target && shots.length > 0 ? 'Drop this game and start a new one?' : undefined,
		run: (): Promise<undefined> => assistant.restart().then(() => undefined),
	};
	const answers = {
		miss: (): void => answer('miss'),
		hit: (): void => answer('hit'),
		sunk: (): void => answer('sunk'),
		number: sonar && ((): void => askNumber(sonar)),
		remind,
	};
	useKeys(
		answerKeys,
		{
			...(isAnswering ? answers : {}),
			use: armed && ((): void => chooseWeapon(armed)),
			undo: !isAsking && ((): unknown => status.showRefusal(assistant.undo())),
			restart: !isAsking && ((): void => act(restart)),
		},
		'widget',
	);

	const called = armed ? undefined : advice.weapon?.use;
	const scene = useMemo(() => {
		const heated = withHeat(sceneOf(waters), odds, []);
		return called ? withReach(heated, rules, called) : heated;
	}, [rules, waters, odds, called]);

	const titleWidth = side.columns > 0 ? board.columns : Math.max(board.columns, wholeTitle);
	const footer = isAsking && (
		<WhichAnswer rules={rules} sinkings={sinkings} width={page.columns} onChoose={record} />
	);
	return (
		<Screen
			title={`Assist ${shownName(rules)}`}
			note={assistant.level}
			backLabel={isAsking ? 'cancel' : 'quit'}
			page={page}
			hasGap={false}
			keptRows={layout.keptRows}
			footer={footer}
			onBack={isAsking ? (): void => setSinkings([]) : navigation.back}
		>
			<LoneBoard
				layout={layout}
				details={
					<Details
						layout={layout}
						waters={still(waters)}
						rows={still(detailRows(advice, layout))}
						arming={arming}
					/>
				}
				width={titleWidth}
			>
				<AdviceTitle advice={advice} cursor={aim.cursor} width={titleWidth} />
				<Board
					scene={scene}
					scale={scale}
					cursor={target && aim.cursor}
					underCursor={reachUnderCursor(rules, armed)}
					onPoint={(cell): unknown => isAnswering && aim.click(cell, false)}
				/>
			</LoneBoard>
		</Screen>
	);
}
