import {type ReactElement, useContext, useState} from 'react';
import type {Action} from '../../client/actions.ts';
import {printLocalTime} from '../../common/time-zones.ts';
import type {GameSummary} from '../../protocol/games/views.ts';
import {fitText} from '../../terminal/output/text-width.ts';
import {LayerContext, useShell} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {useAction} from '../hooks/use-work.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import type {MenuItem} from '../menu/menu.tsx';
import {Menu} from '../menu/menu.tsx';
import {shownName} from '../mode-names.ts';
import {Panel} from './panel.tsx';
import {usePage} from './screen.tsx';
import {Line, Paragraph} from './text.tsx';

export const gamesPerPage = 12;

const listKeys = {
	discard: {keys: ['x', 'delete'], hint: 'discard', help: 'Give this game up.'},
	older: {keys: ['page-down'], label: 'pgdn', hint: 'older', help: 'Show older games.'},
	newer: {keys: ['page-up'], label: 'pgup', hint: 'newer', help: 'Show newer games.'},
} satisfies KeyTable;

/** A game, or anything like one, as a line of a list. */
export type GameRow = {
	readonly id: string;
	readonly time: number;
	readonly title: string;
	/** Up to 14 columns, for a narrow window. */
	readonly shortTitle: string;
	/** The game's progress. Put what matters before the first comma, since the rest may be cut. */
	readonly state: string;
	readonly isUnranked: boolean;
	readonly discard?: Action;
	open(): void;
};

/** A title that begins with the rules has them as New game names them. */
export function shownTitle({title, key}: GameSummary): string {
	return title.startsWith(key) ? shownName({key}) + title.slice(key.length) : title;
}

export function shortTitle(game: GameSummary): string {
	const {opponent, policy} = game;
	if (opponent !== undefined) {
		return `v ${opponent}`;
	}

	if (policy.day) {
		return 'daily';
	}

	if (policy.stage) {
		return `${policy.stage.series} ${policy.stage.number}/${policy.stage.stages}`;
	}

	return policy.event ? 'event' : shownTitle(game);
}

/** A narrow list has nine columns for this. The line under it has the whole. */
function shortState(state: string): string {
	return state.replace(/,.*/, '').replace(/ missiles?$/, ' fired');
}

export function gameRow(game: GameSummary): Omit<GameRow, 'open'> {
	const {id, time, progress, adjustedShots, unranked} = game;
	const state =
		adjustedShots === undefined ? progress : `${progress}, ${Math.round(adjustedShots)} without luck`;
	return {
		id,
		time,
		title: shownTitle(game),
		shortTitle: shortTitle(game),
		state,
		isUnranked: unranked !== undefined,
	};
}

type Props = {
	readonly heading: string;
	/** What Enter is called on the key line. */
	readonly verb: string;
	/** One page of the list, which has `total` in all and begins after the first `skip`. */
	readonly rows: readonly GameRow[];
	readonly total: number;
	readonly skip: number;
	onTurn(skip: number): void;
	onDiscarded?(): void;
};

/** A list of games, a page at a time. The line under it says what the highlighted one's row has no room for. */
export function GameList({heading, verb, rows, total, skip, onTurn, onDiscarded}: Props): ReactElement {
	const {columns} = usePage();
	const act = useAction();
	const {timeZone} = useShell().session.today.get();
	const {memory} = useContext(LayerContext);
	const [highlighted, setHighlighted] = useState(memory.highlighted);
	const current = rows.find(({id}) => id === highlighted) ?? rows[0];
	const discard = current?.discard;
	const isPaged = total > gamesPerPage;
	const isNarrow = columns < 76;
	useKeys(listKeys, {
		discard: discard && ((): void => act(discard, onDiscarded)),
		older: skip + gamesPerPage < total && ((): void => onTurn(skip + gamesPerPage)),
		newer: skip > 0 && ((): void => onTurn(skip - gamesPerPage)),
	});
	const items = rows.map((row): MenuItem => {
		const time = printLocalTime(timeZone, row.time);
		return {
			id: row.id,
			label: isNarrow
				? `${time.slice(5, 10)} ${fitText(row.shortTitle, 14)}`
				: `${time}  ${fitText(row.title, 20)}`,
			detail: isNarrow ? shortState(row.state) : row.state,
			onSelect: row.open,
			onHighlight: (): void => setHighlighted(row.id),
		};
	});
	const about = current && `${current.title}: ${current.state}${current.isUnranked ? ', unranked' : ''}`;
	return (
		<>
			<Panel
				title={isPaged ? `${heading}, ${skip + 1}-${skip + rows.length} of ${total}` : heading}
				width={columns}
			>
				{rows.length > 0 ? (
					<Menu verb={verb} items={items} width={columns - 4} />
				) : (
					<Line tone="muted">None.</Line>
				)}
			</Panel>
			<Paragraph tone="muted" width={columns} text={about} />
		</>
	);
}
