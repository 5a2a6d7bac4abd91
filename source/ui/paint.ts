import {Chalk, type ChalkInstance, type ForegroundColorName} from 'chalk';
import {addText, type Cell, parseCells, type Row} from '../terminal/output/cells.ts';
import {plainStyle, type Style} from '../terminal/output/style.ts';
import type {Piece} from './piece.ts';
import {sharedRow} from './shared-rows.ts';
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
	brush = bold ? brush.bold : brush;
	brush = dimColor && !bold ? brush.dim : brush;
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

/** A theme's styles for one tone, by the tone that it is drawn `on` or has `below`, or else by none. */
type ToneStyles = {readonly on: Map<Tone | undefined, Style>; readonly below: Map<Tone | undefined, Style>};

const knownStyles = new WeakMap<Theme, Map<Tone, ToneStyles>>();

function styleOf(theme: Theme, byTone: Map<Tone, ToneStyles>, piece: Piece): Style {
	const {tone, below, on} = piece;
	let styles = byTone.get(tone);
	if (!styles) {
		styles = {on: new Map(), below: new Map()};
		byTone.set(tone, styles);
	}

	const known = below ? styles.below : styles.on;
	let style = known.get(below ?? on);
	if (!style) {
		style = parseCells(brushFor(lookOf(theme, piece))('|'))[0]?.style ?? plainStyle;
		known.set(below ?? on, style);
	}

	return style;
}

function cellsOf(theme: Theme, pieces: readonly Piece[]): Row {
	const byTone = knownStyles.get(theme) ?? new Map<Tone, ToneStyles>();
	knownStyles.set(theme, byTone);
	const row: Cell[] = [];
	// Most of a picture is the same piece of sea over again.
	let single: Piece | undefined;
	for (const piece of pieces) {
		const {length} = row;
		if (piece === single) {
			row.push(row[length - 1] as Cell);
		} else {
			addText(row, piece.text, styleOf(theme, byTone, piece));
			single = row.length === length + 1 ? piece : undefined;
		}
	}

	// A copy has no room to spare, and a server holds thousands of rows.
	return row.slice();
}

/** A row of pieces in their tones, as Ink's Text would colour them. */
export function paint(theme: Theme, pieces: readonly Piece[]): Row {
	return sharedRow(theme, pieces, cellsOf);
}
