import type {DOMElement, TextProps} from 'ink';
import {createElement, type ReactElement} from 'react';
import {printCells, type Row} from '../output/cells.ts';
import wrapText from './wrap-text.ts';

const asText = {flexGrow: 0, flexShrink: 1, flexDirection: 'row'};
const cutStyle = {...asText, textWrap: 'truncate' satisfies TextProps['wrap']};
// Ink has no `textWrap` called `none`, and so neither wraps nor cuts this text.
const uncutStyle = {...asText, textWrap: 'none'};

/** Rows that can change between renders, so long as they keep their size. They are asked for at each frame. */
export type LiveRows = () => readonly Row[];

function now(rows: readonly Row[] | LiveRows): readonly Row[] {
	return typeof rows === 'function' ? rows() : rows;
}

export function widthOf(rows: readonly Row[]): number {
	let width = 0;
	for (const row of rows) {
		width = Math.max(width, row.length);
	}

	return width;
}

/**
 * Cells as an element of Ink's. Its text is a blank of the same size, which its transform fills in, so new
 * cells need no new layout. With `isCut` there is one row, which is cut short if it must be.
 */
export function cellRows(rows: readonly Row[] | LiveRows, isCut = false): ReactElement {
	const width = widthOf(now(rows));
	const fillIn = (line: string, index: number): string => {
		const text = printCells(now(rows)[isCut ? 0 : index] ?? []);
		return isCut && line.length < width ? wrapText(text, line.length, 'truncate') : text;
	};

	return createElement(
		'ink-text',
		{style: isCut ? cutStyle : uncutStyle, internal_transform: fillIn, rows},
		' '.repeat(width) + '\n'.repeat(Math.max(0, now(rows).length - 1)),
	);
}

export function liveRowsOf({attributes: {rows}}: DOMElement): LiveRows | undefined {
	return typeof rows === 'function' ? rows : undefined;
}

/** The cells of such an element, as they now stand. */
export function rowsOf({attributes}: DOMElement): readonly Row[] | undefined {
	return now(attributes.rows as unknown as readonly Row[] | LiveRows);
}

/** The element's cells, for drawing directly. A row that is to be cut short must go through a string instead. */
export function readyRows(node: DOMElement, width: number): readonly Row[] | undefined {
	const rows = rowsOf(node);
	return node.style.textWrap === 'truncate' && (rows?.[0]?.length ?? 0) > width ? undefined : rows;
}
