import {Chalk, type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Look, Theme, Tone} from './theme.ts';

export type Piece = {
	readonly text: string;
	readonly tone: Tone;
	/** The text is blocks, inked with the tone's fill on that of this one. */
	readonly below?: Tone;
	/** The text stands on this tone's fill, in place of its own. */
	readonly on?: Tone;
};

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

function lookOf(theme: Theme, {tone, below, on}: Piece): Look {
	if (below) {
		return {color: fillOf(theme[tone]), backgroundColor: fillOf(theme[below])};
	}

	return on ? {...theme[tone], backgroundColor: fillOf(theme[on])} : theme[tone];
}

/** What goes before text in some look, and what goes after it. */
type Codes = readonly string[];

const knownCodes = new WeakMap<Theme, Record<string, Record<string, Codes>>>();

function codesOf(theme: Theme, piece: Piece): Codes {
	const byTone = knownCodes.get(theme) ?? knownCodes.set(theme, {}).get(theme) ?? {};
	const key = piece.below ?? (piece.on ? `on ${piece.on}` : '');
	byTone[piece.tone] ??= {};
	const known = byTone[piece.tone] ?? {};
	known[key] ??= brushFor(lookOf(theme, piece))('|').split('|');
	return known[key];
}

/** A row of pieces in their tones, as Ink's Text would colour them. */
export function paint(theme: Theme, pieces: readonly Piece[]): string {
	let row = '';
	let run = '';
	pieces.forEach((piece, index) => {
		const next = pieces[index + 1];
		run += piece.text;
		if (run && (piece.tone !== next?.tone || piece.below !== next.below || piece.on !== next.on)) {
			const [open, close] = codesOf(theme, piece);
			row += open + run + close;
			run = '';
		}
	});
	return row;
}
