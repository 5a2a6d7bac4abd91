import type {ReactElement} from 'react';
import {chanceAt, type Odds, printChance} from '../../client/text/analysis.ts';
import {derived, type Watchable} from '../../common/observable.ts';
import type {Location} from '../../engine/location.ts';
import {printLocation, printUse} from '../../engine/notation/notation.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {cellRows} from '../../terminal/ink/cell-rows.ts';
import {fitText, textWidth} from '../../terminal/output/text-width.ts';
import {type Piece, Pieces} from '../components/pieces.tsx';
import {useAppearance} from '../context.ts';
import {useLiveRows} from '../hooks/use-live-rows.ts';
import {paint} from '../paint.ts';
import {type Armed, capitalised} from './weapons.ts';

type Aiming = {
	readonly board: BoardSize;
	readonly cursor: Watchable<Location>;
	readonly odds?: Odds;
	readonly isCounting?: boolean;
	readonly armed?: Armed;
};

type Props = {
	readonly title: readonly Piece[] | string;
	/** Takes the place of a title in words that would be cut. */
	readonly shortTitle?: string;
	readonly width: number;
};

function titled({title: whole, shortTitle, width}: Props, right: readonly Piece[]): Piece[] {
	let room = width - textWidth(right.map(({text}) => text).join('')) - 1;
	const title = typeof whole === 'string' && textWidth(whole) > room ? (shortTitle ?? whole) : whole;
	const left = (typeof title === 'string' ? [{text: title, tone: 'title'} as const] : title).map((piece) => {
		const text = room > 0 ? fitText(piece.text, Math.min(room, textWidth(piece.text))) : '';
		room -= textWidth(text);
		return {...piece, text: piece.text && text};
	});
	return [...left, {text: ' '.repeat(Math.max(0, room) + 1), tone: 'plain'}, ...right];
}

function targetPieces({board, odds, isCounting, armed}: Aiming, cell: Location): Piece[] {
	const chance = odds && `${printChance(chanceAt(board, odds, cell), odds.exact)}  `;
	const [name = '', target = ''] = armed
		? printUse({...armed, cell}).split(' ')
		: ['target', printLocation(cell)];
	return [
		{text: isCounting ? 'counting…  ' : (chance ?? ''), tone: isCounting ? 'muted' : 'strong'},
		{text: `${capitalised(name)} `, tone: armed ? 'accent' : 'muted'},
		{text: ` ${target.padEnd(3)}`, tone: 'cursor'},
	];
}

function TargetTitle({aiming, ...props}: Props & {aiming: Aiming}): ReactElement {
	const {theme} = useAppearance();
	const rows = derived(aiming.cursor, (cell) => [paint(theme, titled(props, targetPieces(aiming, cell)))]);
	return cellRows(useLiveRows(rows), true);
}

/** The row over a board: its title and, while there is aiming to do, the cell under the cursor with its chance. */
export function BoardTitle({aiming, ...props}: Props & {aiming?: Aiming}): ReactElement {
	return aiming ? <TargetTitle {...props} aiming={aiming} /> : <Pieces pieces={titled(props, [])} />;
}
