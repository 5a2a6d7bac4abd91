import type {ReactElement} from 'react';
import type {GameSummary} from '../../play/views.ts';
import {fitText} from '../../terminal/text-width.ts';
import {useKey} from '../hooks/use-input.ts';
import {type Key, sidewaysOf} from '../keyboard.ts';
import {Menu, type MenuItem} from './menu.tsx';
import {Panel} from './panel.tsx';
import {Screen, usePage} from './screen.tsx';
import {Line, Span} from './text.tsx';

export const gamesPerPage = 12;

function printTime(time: number): string {
	return new Date(time).toISOString().slice(0, 16).replace('T', ' ');
}

function describe(
	{id, title, progress, time, unranked}: GameSummary,
	isNarrow: boolean,
): Omit<MenuItem, 'onSelect'> {
	const state = `${progress}${unranked ? '*' : ''}`;
	return isNarrow
		? {id, label: fitText(title, 16).trimEnd(), detail: state}
		: {id, label: `${id}  ${fitText(title, 22).trimEnd()}`, detail: `${state.padEnd(19)} ${printTime(time)}`};
}

type Props<Game> = {
	readonly title: string;
	readonly heading: string;
	readonly keys: string;
	readonly empty: string;
	/** Unset until it has loaded. */
	readonly page: {readonly games: readonly Game[]; readonly total: number} | undefined;
	readonly skip: number;
	onTurn(skip: number): void;
	onSelect(game: Game): void;
	onKey?(game: Game, key: Key): void;
};

/** A screen that lists games, a page at a time. */
export function GameList<Game extends GameSummary>(props: Props<Game>): ReactElement {
	const {title, heading, keys, empty, page, skip, onTurn, onSelect, onKey} = props;
	const {columns} = usePage();
	const {games = [], total = 0} = page ?? {};
	useKey((key) => {
		const pages = key === 'page-down' ? 1 : key === 'page-up' ? -1 : sidewaysOf(key);
		const next = skip + pages * gamesPerPage;
		if (next >= 0 && next < total) {
			onTurn(next);
		}
	});

	const isPaged = total > gamesPerPage;
	const items = games.map((game) => ({
		...describe(game, columns < 70),
		onSelect: (): void => onSelect(game),
		onKey: (key: Key): void => onKey?.(game, key),
	}));
	return (
		<Screen title={title} keys={total === 0 ? '' : `${keys}${isPaged ? ', ←→ page' : ''}, ↑↓ move`}>
			<Panel
				title={isPaged ? `${heading}, ${skip + 1}-${skip + games.length} of ${total}` : heading}
				width={columns}
			>
				{games.length > 0 ? (
					<Menu items={items} width={columns - 4} />
				) : (
					<Span tone="muted">{page && empty}</Span>
				)}
			</Panel>
			{games.length > 0 && <Line tone="muted"> Times are UTC. * unranked</Line>}
		</Screen>
	);
}
