import type {ReactElement} from 'react';
import type {Location} from '../../engine/location.ts';
import {printLocation} from '../../engine/notation.ts';
import type {BoardSize} from '../../engine/rules.ts';
import {chanceAt, type Odds, printChance} from '../../play/analysis.ts';
import type {Watchable} from '../../play/observable.ts';
import {type Piece, Pieces} from '../components/pieces.tsx';
import {useWatch} from '../context.ts';
import {heatTones} from '../theme.ts';
import {heatCeilings} from './tiles.ts';

/** The heat map's tones from coldest to hottest, each with the highest percentage that it stands for. */
export function legendPieces(board: BoardSize, odds: Odds): Piece[] {
	const ceilings = heatCeilings(board, odds).map((chance) => String(Math.round(chance * 100)));
	const steps = heatTones.map((tone, level): Piece => ({text: `${ceilings[level]?.padStart(2)} `, tone}));
	return [{text: 'Chance ', tone: 'muted'}, ...steps, {text: ' %  * best', tone: 'muted'}];
}

type Props = {
	readonly board: BoardSize;
	readonly cursor: Watchable<Location>;
	readonly odds: Odds | undefined;
	readonly isCounting: boolean;
	readonly isNarrow: boolean;
};

/** The cell under the cursor and, with the heat map on, its chance and the legend. */
export function TargetLine({board, cursor: aim, odds, isCounting, isNarrow}: Props): ReactElement {
	const cursor = useWatch(aim);
	const pieces: Piece[] = [
		{text: 'Target ', tone: 'muted'},
		{text: ` ${printLocation(cursor).padEnd(3)}`, tone: 'cursor'},
	];
	if (isCounting) {
		pieces.push({text: ' counting…', tone: 'muted'});
	} else if (odds) {
		pieces.push({text: ` ${printChance(chanceAt(board, odds, cursor)).padEnd(9)}`, tone: 'strong'});
	}

	const legend = odds ? legendPieces(board, odds) : [];
	return isNarrow ? (
		<>
			<Pieces pieces={pieces} />
			{odds && <Pieces pieces={legend} />}
		</>
	) : (
		<Pieces pieces={[...pieces, ...legend]} />
	);
}
