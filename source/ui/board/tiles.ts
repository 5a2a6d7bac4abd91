import {cellIndex, includesLocation, type Location, locationAt, sameLocation} from '../../engine/location.ts';
import type {Mark} from '../../engine/marks.ts';
import type {BoardSize} from '../../engine/rules.ts';
import type {Odds} from '../../play/analysis.ts';
import {heatTones, type Tone} from '../theme.ts';

/** What the board draws in one cell. */
export type Tile = {
	readonly symbol: string;
	readonly tone: Tone;
	/** Two characters that stand either side of the symbol. */
	readonly brackets?: string;
	/** Up to three characters that stand in for the symbol, except under the cursor. */
	readonly figure?: string;
};

export function tilesOf(marks: readonly Mark[]): Tile[] {
	return marks.map(({kind, symbol}) => ({
		symbol: kind === 'water' ? '·' : symbol,
		tone: kind === 'cleared' ? 'miss' : kind,
	}));
}

export function changeTiles(
	board: BoardSize,
	tiles: readonly Tile[],
	cells: readonly Location[],
	change: Partial<Tile>,
): Tile[] {
	const indexes = cells.map((cell) => cellIndex(board, cell));
	return tiles.map((tile, index) =>
		indexes.includes(index) ? {...tile, figure: undefined, ...change} : tile,
	);
}

/**
 * The highest chance that each heat tone stands for. The first is for cells where no ship can be; the
 * rest divide the span from the least likely cell to the best one evenly.
 */
export function heatCeilings(board: BoardSize, {chances, best}: Odds): number[] {
	const peak = best ? (chances[cellIndex(board, best)] ?? 0) : 0;
	const floor = Math.min(peak, ...chances.filter(Boolean));
	const steps = heatTones.length - 1;
	return heatTones.map((_, level) => (level === 0 ? 0 : floor + ((peak - floor) * level) / steps));
}

/** A whole percentage that never rounds a possible cell to 0, or a doubtful one to 100. */
function heatFigure(chance: number): string {
	if (chance === 0 || chance === 1) {
		return chance === 0 ? ' - ' : '100';
	}

	return chance < 0.005 ? '<1' : String(Math.min(99, Math.round(chance * 100))).padStart(2);
}

/** Lays the odds over every cell not in `fired`, as a tone and as a number. A star marks the best. */
export function withHeat(
	board: BoardSize,
	tiles: readonly Tile[],
	odds: Odds,
	fired: readonly Location[],
	best = odds.best,
): Tile[] {
	const ceilings = heatCeilings(board, odds);
	return tiles.map((tile, index) => {
		const cell = locationAt(board, index);
		if (tile.tone !== 'water' || includesLocation(fired, cell) || !odds.best) {
			return tile;
		}

		const chance = odds.chances[index] ?? 0;
		const level = ceilings.findIndex((ceiling) => chance <= ceiling);
		const figure = heatFigure(chance).padEnd(3, best && sameLocation(best, cell) ? '*' : ' ');
		return {...tile, figure, tone: heatTones[level] ?? 'heat5'};
	});
}
