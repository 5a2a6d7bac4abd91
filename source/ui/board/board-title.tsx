import type {ReactElement} from 'react';
import type {Location} from '../../engine/location.ts';
import {printLocation} from '../../engine/notation.ts';
import type {BoardSize} from '../../engine/rules.ts';
import {chanceAt, type Odds, printChance} from '../../play/analysis.ts';
import type {Watchable} from '../../play/observable.ts';
import {fitText, textWidth} from '../../terminal/text-width.ts';
import {type Piece, Pieces} from '../components/pieces.tsx';
import {useWatch} from '../context.ts';

type Aiming = {
	readonly board: BoardSize;
	readonly cursor: Watchable<Location>;
	readonly odds?: Odds;
	readonly isCounting?: boolean;
};

type Props = {readonly title: readonly Piece[] | string; readonly width: number};

function titled({title, width}: Props, right: readonly Piece[]): ReactElement {
	let room = width - textWidth(right.map(({text}) => text).join('')) - 1;
	const left = (typeof title === 'string' ? [{text: title, tone: 'title'} as const] : title).map((piece) => {
		const text = room > 0 ? fitText(piece.text, Math.min(room, textWidth(piece.text))) : '';
		room -= textWidth(text);
		return {...piece, text: piece.text && text};
	});
	return <Pieces pieces={[...left, {text: ' '.repeat(Math.max(0, room) + 1), tone: 'plain'}, ...right]} />;
}

function TargetTitle({board, cursor: aim, odds, isCounting, ...props}: Props & Aiming): ReactElement {
	const cursor = useWatch(aim);
	const chance = odds && `${printChance(chanceAt(board, odds, cursor), odds.exact)}  `;
	return titled(props, [
		{text: isCounting ? 'counting…  ' : (chance ?? ''), tone: isCounting ? 'muted' : 'strong'},
		{text: 'Target ', tone: 'muted'},
		{text: ` ${printLocation(cursor).padEnd(3)}`, tone: 'cursor'},
	]);
}

/** The row over a board: its title and, while there is aiming to do, the cell under the cursor with its chance. */
export function BoardTitle({aiming, ...props}: Props & {aiming?: Aiming}): ReactElement {
	return aiming ? <TargetTitle {...props} {...aiming} /> : titled(props, []);
}
