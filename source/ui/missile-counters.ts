import type {Counters, WatersView} from '../engine/game/view.ts';
import {weaponsOf} from '../engine/rules/weapons.ts';
import {meterPieces} from './components/bars.tsx';
import {headingPieces} from './components/rows.ts';
import {figurePieces} from './components/text.tsx';
import type {Piece} from './piece.ts';

type ShownCounters = Omit<Counters, 'misses'> & {readonly misses?: number};

/** One weapon can miss many cells, so with weapons the misses would not add up with the missiles. */
export function shownCounters({rules, counters}: WatersView): ShownCounters {
	return weaponsOf(rules).length > 0 ? {...counters, misses: undefined} : counters;
}

/** The missiles fired, the hits and the misses in one row, with the hit rate where there is room. */
export function missileCounterLine({fired, hits, misses, hitRate}: ShownCounters, width: number): Piece[] {
	const figures = Object.entries({Missiles: fired, Hits: hits, Misses: misses})
		.filter(([, value]) => value !== undefined)
		.flatMap(([label, value]): Piece[] => [
			{text: `${label} `, tone: 'muted'},
			{text: `${value}  `, tone: 'strong'},
		]);
	const rate = `${Math.round(hitRate)}%`;
	const hasRoom = figures.map(({text}) => text).join('').length + rate.length <= width;
	return [...figures, {text: hasRoom ? rate : '', tone: 'strong'}];
}

/** What is left of a limited stock, in figures and as a meter. The last fifth is a warning. */
function stockRow(left: number, limit: number, width: number): Piece[] {
	const tone = left * 5 <= limit ? 'bad' : 'good';
	const figure = figurePieces({label: 'Missiles left', value: left, width: 17, tone});
	return [...figure, {text: ' ', tone: 'plain'}, ...meterPieces({share: left / limit, tone}, width - 18)];
}

/** The same as a panel, with the number to beat and a meter of the hit rate. */
export function missileCounterRows(
	{fired, hits, misses, hitRate}: ShownCounters,
	toBeat: number,
	width: number,
	limit?: number,
	targetLabel = 'To beat',
): Piece[][] {
	const left = Math.max('Missiles 100'.length, Math.floor((width - 3) * 0.4));
	const right = width - 3 - left;
	const row = (label: string, value: number | string, rest: Piece[]): Piece[] => [
		...figurePieces({label, value, width: left}),
		{text: '   ', tone: 'plain'},
		...rest,
	];
	return [
		headingPieces('Score', width),
		...(limit === undefined ? [] : [stockRow(limit - fired, limit, width)]),
		row(
			limit === undefined ? 'Missiles' : 'Fired',
			fired,
			figurePieces({
				label: targetLabel,
				value: toBeat,
				width: right,
				tone: fired < toBeat ? 'accent' : 'muted',
			}),
		),
		row('Hits', hits, figurePieces({label: 'Hit rate', value: `${Math.round(hitRate)}%`, width: right})),
		row(
			misses === undefined ? '' : 'Misses',
			misses ?? '',
			meterPieces({share: hitRate / 100, tone: 'good'}, right),
		),
	];
}
