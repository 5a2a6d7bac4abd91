import type {Odds} from '../../client/text/analysis.ts';
import {cellIndex, includesLocation, type Location, locationAt, sameLocation} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Scene, Tile} from '../art/scene.ts';
import type {Piece} from '../piece.ts';
import {heatTones} from '../theme.ts';
import {isOpen} from './scenes.ts';

/**
 * The highest chance that each heat tone stands for. The first is for cells where no ship can be; the
 * rest divide the span from the least likely cell to the best one evenly.
 */
function heatCeilings(board: BoardSize, {chances, best}: Odds): number[] {
	const peak = best ? (chances[cellIndex(board, best)] ?? 0) : 0;
	const least = Math.min(peak, ...chances.filter(Boolean));
	// Where only sure hits are left, they are still the hottest.
	const floor = least === 1 ? 0 : least;
	const steps = heatTones.length - 1;
	return heatTones.map((_, level) => (level === 0 ? 0 : floor + ((peak - floor) * level) / steps));
}

/** A whole percentage that never rounds a possible cell to 0, or a doubtful one to 100. */
function heatFigure(chance: number): string {
	if (chance === 0 || chance === 1) {
		return chance === 0 ? ' -' : '100';
	}

	return chance < 0.005 ? '<1' : String(Math.min(99, Math.round(chance * 100))).padStart(2);
}

function heated(tile: Tile, chance: number, ceilings: readonly number[], isBest: boolean): Tile {
	const tone = heatTones[ceilings.findIndex((ceiling) => chance <= ceiling)] ?? 'heat5';
	const usualSymbol = chance === 0 ? '-' : tile.symbol;
	const symbol = isBest ? '*' : usualSymbol;
	const figure = isBest ? `${heatFigure(chance)}*` : heatFigure(chance).padEnd(3);
	return {...tile, symbol, tone, shape: 'block', figure};
}

/** Lays the odds over the open water not in `fired`, as a tone and as a number. A star marks the best. */
export function withHeat(scene: Scene, odds: Odds, fired: readonly Location[], best = odds.best): Scene {
	const ceilings = heatCeilings(scene.board, odds);
	const tiles = scene.tiles.map((tile, index): Tile => {
		const cell = locationAt(scene.board, index);
		if (!isOpen(tile) || includesLocation(fired, cell) || !odds.best) {
			// Brackets and stars beside a mark would run into the figures.
			return tile.shape === 'fire' || tile.flanks ? {...tile, flanks: '  '} : tile;
		}

		const isBest = best !== undefined && sameLocation(best, cell);
		return heated(tile, odds.chances[index] ?? 0, ceilings, isBest);
	});
	return {...scene, tiles, hasFigures: true};
}

/** The heat map's tones from coldest to hottest, each with the highest percentage that it stands for. */
export function legendPieces(board: BoardSize, odds: Odds): Piece[] {
	const ceilings = heatCeilings(board, odds).map((chance) => String(Math.round(chance * 100)));
	// If all open cells have the same chance, only the first tone for that chance is used.
	const isFlat = new Set(heatCeilings(board, odds)).size <= 2;
	const tones = isFlat ? heatTones.slice(0, 2) : heatTones;
	const steps = tones.map((tone, level): Piece => ({text: `${ceilings[level]?.padStart(2)} `, tone}));
	return [{text: odds.exact ? 'Chance ' : 'Estimate ', tone: 'muted'}, ...steps, {text: ' %', tone: 'muted'}];
}
