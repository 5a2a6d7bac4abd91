import {Chalk, type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Look, Theme, Tone} from './theme.ts';

const chalk = new Chalk({level: 3});

function inColour(brush: ChalkInstance, colour: string, isBackground: boolean): ChalkInstance {
	if (colour.startsWith('#')) {
		return isBackground ? brush.bgHex(colour) : brush.hex(colour);
	}

	const name = isBackground ? `bg${colour.charAt(0).toUpperCase()}${colour.slice(1)}` : colour;
	return brush[name as ForegroundColorName];
}

function brushFor({color, backgroundColor, bold, dimColor, inverse, underline}: Look): ChalkInstance {
	let brush = color ? inColour(chalk, color, false) : chalk;
	brush = backgroundColor ? inColour(brush, backgroundColor, true) : brush;
	brush = bold ? brush.bold : dimColor ? brush.dim : brush;
	brush = inverse ? brush.inverse : brush;
	return underline ? brush.underline : brush;
}

function fillOf({color, backgroundColor, inverse}: Look): string | undefined {
	return inverse ? color : backgroundColor;
}

const brushes = new WeakMap<Look, ChalkInstance>();

/** Text in a tone, as Ink's Text would colour it. See `Piece` for `below`. */
export function paint(theme: Theme, text: string, tone: Tone, below?: Tone): string {
	if (below) {
		return brushFor({color: fillOf(theme[tone]), backgroundColor: fillOf(theme[below])})(text);
	}

	const brush = brushes.get(theme[tone]) ?? brushFor(theme[tone]);
	brushes.set(theme[tone], brush);
	return brush(text);
}
