import {Chalk, type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Look, Theme, Tone} from './theme.ts';

/** With `below`, the text is upper half blocks: the tone's fill above, and that tone's beneath. */
export type Piece = {readonly text: string; readonly tone: Tone; readonly below?: Tone};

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

function brushOf(theme: Theme, {tone, below}: Piece): ChalkInstance {
	if (below) {
		return brushFor({color: fillOf(theme[tone]), backgroundColor: fillOf(theme[below])});
	}

	const brush = brushes.get(theme[tone]) ?? brushFor(theme[tone]);
	brushes.set(theme[tone], brush);
	return brush;
}

/** A row of pieces in their tones, as Ink's Text would colour them. */
export function paint(theme: Theme, pieces: readonly Piece[]): string {
	const runs: string[] = [];
	let run = '';
	pieces.forEach((piece, index) => {
		const next = pieces[index + 1];
		run += piece.text;
		if (piece.tone !== next?.tone || piece.below !== next.below) {
			runs.push(brushOf(theme, piece)(run));
			run = '';
		}
	});
	return runs.join('');
}
