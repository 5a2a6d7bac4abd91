import type {ReactElement} from 'react';
import {useEffect, useState} from 'react';
import type {Watchable} from '../../../../common/observable.ts';
import {count} from '../../../../engine/notation/notation.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import type {Size} from '../../../../terminal/terminal.ts';
import {PieceRows} from '../../../../ui/components/pieces.tsx';
import {blankRow, headingPieces, wrapped} from '../../../../ui/components/rows.ts';
import {pageFor, Screen} from '../../../../ui/components/screen.tsx';
import {Paragraph} from '../../../../ui/components/text.tsx';
import {useAppearance, useShell, useSize, useWatch} from '../../../../ui/context.ts';
import {useKeys} from '../../../../ui/hooks/use-input.ts';
import {useAction, useCommand} from '../../../../ui/hooks/use-work.ts';
import type {Key} from '../../../../ui/keys/key.ts';
import {arrows, cycle, stepOf} from '../../../../ui/keys/key.ts';
import type {KeyTable} from '../../../../ui/keys/keyboard.ts';
import type {ProjectorView} from '../../protocol/projector.ts';
import {podiumRows} from '../podium.ts';
import {TournamentDisplay} from '../tournaments/display.tsx';
import {describeEntrance, EntrancePanel, layOutEntrance} from './entrance.tsx';
import {arrivalRows, placedIn, progressRows} from './rows.ts';

/** The admin's end of a projector: what it shows, kept up to date, and the orders that its keys give. */
export type Projector = {
	readonly view: Watchable<ProjectorView>;
	/** Set while the server does not answer. */
	readonly problem: Watchable<string | undefined>;
	start(): Promise<Refusal | undefined>;
	lock(isLocked: boolean): Promise<Refusal | undefined>;
	remove(player: string): Promise<Refusal | undefined>;
};

const projectorKeys = {
	start: {
		keys: ['s', 'enter'],
		hint: 'start',
		help: 'Start. Everybody who is waiting gets their first game.',
	},
	choose: {keys: arrows, label: '←→', hint: 'choose', help: 'Choose a name.'},
	remove: {
		keys: ['x', 'delete'],
		hint: 'remove',
		help: 'Remove the pupil whom you chose, and disconnect them.',
	},
	lock: {keys: ['l'], hint: 'lock', help: 'Lock the room, so that the PIN lets nobody in.'},
	unlock: {keys: ['l'], hint: 'unlock', help: 'Let the PIN admit people again.'},
} satisfies KeyTable;

/** A tournament that does not fit turns its pages this often. */
const pageMilliseconds = 8000;

function printDuration(seconds: number): string {
	const hours = Math.floor(seconds / 3600);
	if (hours >= 48) {
		return count(Math.floor(hours / 24), 'day');
	}

	return hours >= 2
		? count(hours, 'hour')
		: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function describeTime({phase, secondsLeft}: ProjectorView): string {
	return {waiting: 'not started', playing: `${printDuration(secondsLeft)} left`, over: 'over'}[phase];
}

function Body({
	view,
	room,
	chosen,
}: {
	view: ProjectorView;
	room: Size;
	chosen: string | undefined;
}): ReactElement {
	const hasBlocks = useAppearance().characters !== 'ascii';
	const {phase, rows, terms} = view;
	const {columns} = room;
	const [turn, setTurn] = useState(0);
	const {clock} = useShell().session;
	const hasPages = view.tournament !== undefined;
	useEffect(
		() => (hasPages ? clock.after(pageMilliseconds, () => setTurn(turn + 1)) : undefined),
		[clock, turn, hasPages],
	);
	if (view.tournament && (phase !== 'waiting' || !view.pin)) {
		const entrance = wrapped(describeEntrance(view), columns, 'accent');
		return (
			<>
				<PieceRows rows={entrance} />
				<TournamentDisplay
					view={view.tournament}
					columns={columns}
					rows={room.rows - entrance.length}
					turn={turn}
				/>
			</>
		);
	}

	if (phase === 'waiting') {
		const layout = layOutEntrance(view, {columns, rows: room.rows - 4}, hasBlocks);
		const heading = headingPieces(`${rows.length} here`, columns, terms);
		return (
			<>
				<EntrancePanel entrance={view} layout={layout} width={columns} />
				<PieceRows
					rows={[heading, ...arrivalRows(rows, {columns, rows: room.rows - layout.rows - 1}, chosen)]}
				/>
			</>
		);
	}

	const isDone = phase === 'over' || (rows.length > 0 && rows.every(({progress}) => progress >= view.games));
	const top = [
		...(isDone
			? [...podiumRows(placedIn(view), columns), blankRow]
			: wrapped(describeEntrance(view), columns, 'accent')),
		headingPieces(
			describeTime(view),
			columns,
			`${terms} · fewest shots without luck wins`.length < columns - 16
				? `${terms} · fewest shots without luck wins`
				: terms,
			'accent',
		),
	];
	return (
		<PieceRows rows={[...top, ...progressRows(view, {columns, rows: room.rows - top.length}, chosen)]} />
	);
}

/** What a class sees of a lesson: the way in, then everybody's progress, then the podium. It fills the window. */
export function ProjectorScreen({projector}: {projector: Projector}): ReactElement {
	const view = useWatch(projector.view);
	const problem = useWatch(projector.problem);
	const window = useSize();
	const page = pageFor(window, window);
	const [run, act] = [useCommand(), useAction()];
	const [chosenId, setChosen] = useState<string>();
	const {phase, pin, rows} = view;
	const chosen = rows.find(({player}) => player === chosenId);
	const canLock = pin !== undefined && phase !== 'over';

	function choose(key: Key): void {
		const {rows: down = 0, columns: across = 0} = stepOf(key) ?? {};
		setChosen((chosen ? cycle(rows, chosen, down + across) : rows.at(down + across < 0 ? -1 : 0))?.player);
	}

	const {keyboard} = useShell();
	useKeys(projectorKeys, {
		// The Enter that ran the command may still be down.
		start: phase === 'waiting' && ((): unknown => keyboard.isEcho || run(projector.start())),
		choose: pin && rows.length > 0 && (!view.tournament || phase === 'waiting') && choose,
		remove:
			chosen &&
			((): void => act({question: `Remove ${chosen.name}?`, run: () => projector.remove(chosen.player)})),
		lock: canLock && !pin.isLocked && ((): void => run(projector.lock(true))),
		unlock: canLock && pin.isLocked && ((): void => run(projector.lock(false))),
	});
	return (
		<Screen
			title={view.name}
			page={page}
			backLabel="close"
			hasGap={page.rows >= 30}
			messages={<Paragraph text={problem} width={page.columns} tone="bad" />}
		>
			<Body
				view={view}
				room={{columns: page.columns, rows: page.rows - (page.rows >= 30 ? 4 : 3)}}
				chosen={chosen?.player}
			/>
		</Screen>
	);
}
