import {type ReactElement, useState} from 'react';
import {printLocalTime} from '../../common/time-zones.ts';
import type {GameSummary} from '../../protocol/games/views.ts';
import {fitText} from '../../terminal/output/text-width.ts';
import {useShell} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {sidewaysOf} from '../keys/key.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {Menu, type MenuItem} from './menu.tsx';
import {Panel} from './panel.tsx';
import {Screen, usePage} from './screen.tsx';
import {Line, Span} from './text.tsx';

export const gamesPerPage = 12;

const listKeys = {
	discard: {keys: ['x', 'delete'], hint: 'discard', help: 'Give this game up.'},
	turn: {
		keys: ['left', 'right', 'page-up', 'page-down'],
		label: '←→',
		hint: 'page',
		help: 'Turn to the next page.',
	},
} satisfies KeyTable;

function describe(
	{id, title, progress, unranked, adjustedShots}: GameSummary,
	time: string,
	isNarrow: boolean,
): Omit<MenuItem, 'onSelect'> {
	const state = `${progress}${unranked ? '*' : ''}`;
	const result = adjustedShots === undefined ? state : `${state}, like ${Math.round(adjustedShots)}`;
	return isNarrow
		? {id, label: `${time.slice(5, 10)} ${fitText(title, 11)}`, detail: state}
		: {id, label: `${time}  ${fitText(title, 21)}`, detail: `${fitText(result, 20)} ${id}`};
}

type Props<Game> = {
	readonly title: string;
	readonly heading: string;
	/** What Enter is called on the key line. */
	readonly verb: string;
	readonly empty: string;
	/** Unset until it has loaded. */
	readonly page: {readonly games: readonly Game[]; readonly total: number} | undefined;
	readonly skip: number;
	onTurn(skip: number): void;
	onSelect(game: Game): void;
	onDiscard?(game: Game): void;
};

/** A screen that lists games, a page at a time. */
export function GameList<Game extends GameSummary>(props: Props<Game>): ReactElement {
	const {title, heading, verb, empty, page, skip, onTurn, onSelect, onDiscard} = props;
	const {columns} = usePage();
	const today = useShell().session.today.get();
	const {games = [], total = 0} = page ?? {};
	const [highlighted, setHighlighted] = useState<string>();
	const current = games.find(({id}) => id === highlighted) ?? games[0];
	const isPaged = total > gamesPerPage;
	useKeys(listKeys, {
		discard: current && onDiscard && ((): void => onDiscard(current)),
		turn:
			isPaged &&
			((key): void => {
				const next =
					skip + gamesPerPage * (key === 'page-down' ? 1 : key === 'page-up' ? -1 : sidewaysOf(key));
				onTurn(next >= 0 && next < total ? next : skip);
			}),
	});

	const items = games.map((game) => ({
		...describe(game, printLocalTime(today.timeZone, game.time), columns < 70),
		onSelect: (): void => onSelect(game),
		onHighlight: (): void => setHighlighted(game.id),
	}));
	return (
		<Screen title={title}>
			<Panel
				title={isPaged ? `${heading}, ${skip + 1}-${skip + games.length} of ${total}` : heading}
				width={columns}
			>
				{games.length > 0 ? (
					<Menu verb={verb} items={items} width={columns - 4} />
				) : (
					<Span tone="muted">{page && empty}</Span>
				)}
			</Panel>
			{games.length > 0 && (
				<Line tone="muted">
					{' '}
					* unranked
					{columns >= 70 &&
						games.some(({adjustedShots}) => adjustedShots) &&
						'. Like: the shots that it takes with average luck.'}
				</Line>
			)}
		</Screen>
	);
}
