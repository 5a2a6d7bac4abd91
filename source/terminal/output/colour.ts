import {memoizePair} from '../memoize.ts';
import type {ColourDepth} from '../terminal.ts';
import {makeStyle, type Style} from './style.ts';

const cubeLevels = [0, 95, 135, 175, 215, 255];

function nearestIndex(levels: readonly number[], value: number): number {
	const distances = levels.map((level) => Math.abs(level - value));
	return distances.indexOf(Math.min(...distances));
}

function distance(a: readonly number[], b: readonly number[]): number {
	return a.reduce((sum, value, index) => sum + (value - (b[index] ?? 0)) ** 2, 0);
}

/** Some colour schemes redefine the palette's colours up to this number. */
const lastRedefined = 21;

/** The nearest of the colour cube and the grey ramp. */
function to256(rgb: readonly number[]): {index: number; isExact: boolean} {
	const steps = rgb.map((value) => nearestIndex(cubeLevels, value));
	const mean = rgb.reduce((sum, value) => sum + value, 0) / 3;
	const greyStep = Math.max(0, Math.min(23, Math.round((mean - 8) / 10)));
	const grey = rgb.map(() => 8 + greyStep * 10);
	const cube = steps.map((step) => cubeLevels[step] ?? 0);
	const [toGrey, toCube] = [distance(rgb, grey), distance(rgb, cube)];
	return {
		index: toGrey < toCube ? 232 + greyStep : 16 + steps.reduce((sum, step) => sum * 6 + step, 0),
		isExact: Math.min(toGrey, toCube) === 0,
	};
}

/** As an offset from SGR 30 or 40. */
function to16(rgb: readonly number[]): number {
	const brightest = Math.max(...rgb);
	const hue = rgb.reduce(
		(bits, value, index) => bits + (value > 64 && value > brightest * 0.6 ? 1 << index : 0),
		0,
	);
	return hue + (brightest > 215 ? 60 : 0);
}

function reduceColour(colour: string, depth: ColourDepth): string {
	const [layer = 0, kind, ...rgb] = colour.split(';').map(Number);
	if (depth === 'none') {
		return '';
	}

	if (kind !== 2) {
		return colour;
	}

	if (depth === '16') {
		return String(layer - 8 + to16(rgb));
	}

	// In true colour too, a colour that the palette has takes fewer bytes when given by its number.
	const {index, isExact} = to256(rgb);
	return depth === '256' || (isExact && index > lastRedefined) ? `${layer};5;${index}` : colour;
}

/** Frames are made in full colour, and each terminal gets what it can show. */
export const reduceStyle: (style: Style, depth: ColourDepth) => Style = memoizePair(
	({foreground, background, attributes}, depth) =>
		makeStyle(reduceColour(foreground, depth), reduceColour(background, depth), attributes),
);
