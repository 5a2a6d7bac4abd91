import type {ReactElement} from 'react';
import {useEffect, useState} from 'react';
import {printDuration} from '../../../../client/text/time-left.ts';
import type {Watchable} from '../../../../common/observable.ts';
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
import type {KeyHandlers, KeyTable} from '../../../../ui/keys/keyboard.ts';
import {shownName} from '../../../../ui/mode-names.ts';
import type {ProjectorView} from '../../protocol/projector.ts';
import {describeTerms} from '../../text/projector.ts';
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
	end(): Promise<Refusal | undefined>;
	lock(isLocked: boolean): Promise<Refusal | undefined>;
	remove(player: string): Promise<Refusal | undefined>;
	undo(): Promise<Refusal | undefined>;
	letBackIn(player: string): Promise<Refusal | undefined>;
	makeNames(areMadeUp: boolean): Promise<Refusal | undefined>;
};

const projectorKeys = {
	start: {
		keys: ['s', 'enter'],
		hint: 'start',
		help: 'Start. Everybody who is waiting gets their first game.',
	},
	end: {keys: ['e'], hint: 'end', help: 'End it for everybody, and settle the marks.'},
	choose: {keys: arrows, label: '←→', hint: 'choose', help: 'Choose a name.'},
	remove: {
		keys: ['x', 'delete'],
		hint: 'remove',
		help: 'Take the pupil whom you chose out of the game and the marks.',
	},
	letBackIn: {keys: ['b'], hint: 'back in', help: 'Show a code that lets that pupil back in, on any device.'},
	undo: {keys: ['u'], hint: 'undo', help: 'Bring back the pupil whom you removed last.'},
	lock: {keys: ['l'], hint: 'lock', help: 'Lock the room, so that nobody new comes in.'},
	unlock: {keys: ['l'], hint: 'unlock', help: 'Let the PIN admit people again.'},
	madeUpNames: {keys: ['n'], hint: 'made-up names', help: 'Give newcomers nicknames such as Brave Otter.'},
	ownNames: {keys: ['n'], hint: 'own names', help: 'Let newcomers choose their nicknames.'},
} satisfies KeyTable;

/** A tournament that does not fit turns its pages this often. */
const pageMilliseconds = 8000;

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
	const {phase, rows} = view;
	const terms = describeTerms(view, shownName);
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

/** What the keys for the PIN do just now. */
function pinActions(
	projector: Projector,
	{pin, phase}: ProjectorView,
	run: (work: Promise<unknown>) => void,
): Partial<KeyHandlers<'lock' | 'unlock' | 'madeUpNames' | 'ownNames'>> {
	if (!pin || phase === 'over') {
		return {};
	}

	return {
		[pin.isLocked ? 'unlock' : 'lock']: (): void => run(projector.lock(!pin.isLocked)),
		[pin.makesNames ? 'ownNames' : 'madeUpNames']:
			!pin.isLocked && ((): void => run(projector.makeNames(!pin.makesNames))),
	};
}

function describeReturnCodes({returnCodes, rows}: ProjectorView): string {
	const nameOf = (player: string): string | undefined => rows.find((row) => row.player === player)?.name;
	return returnCodes.map(({player, digits}) => `${nameOf(player)}: type ${digits} as your PIN.`).join(' ');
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

	function choose(key: Key): void {
		const {rows: down = 0, columns: across = 0} = stepOf(key) ?? {};
		setChosen((chosen ? cycle(rows, chosen, down + across) : rows.at(down + across < 0 ? -1 : 0))?.player);
	}

	const {keyboard} = useShell();
	useKeys(projectorKeys, {
		// The Enter that ran the command may still be down.
		start: phase === 'waiting' && ((): unknown => keyboard.isEcho || run(projector.start())),
		end:
			phase !== 'over' &&
			!view.tournament &&
			((): void => act({question: `End ${view.name} for everybody?`, run: projector.end})),
		choose: pin && rows.length > 0 && (!view.tournament || phase === 'waiting') && choose,
		remove:
			chosen &&
			((): void => act({question: `Remove ${chosen.name}?`, run: () => projector.remove(chosen.player)})),
		letBackIn: chosen && phase !== 'over' && ((): void => run(projector.letBackIn(chosen.player))),
		undo:
			view.hasRemoved &&
			((): void => act({question: 'Bring back the pupil whom you removed last?', run: projector.undo})),
		...pinActions(projector, view, run),
	});
	const codes = wrapped(describeReturnCodes(view), page.columns, 'good');
	return (
		<Screen
			title={view.name}
			page={page}
			backLabel="leave"
			hasGap={page.rows >= 30}
			footer={<PieceRows rows={codes} />}
			messages={<Paragraph text={problem} width={page.columns} tone="bad" />}
		>
			<Body
				view={view}
				room={{columns: page.columns, rows: page.rows - codes.length - (page.rows >= 30 ? 4 : 3)}}
				chosen={chosen?.player}
			/>
		</Screen>
	);
}
