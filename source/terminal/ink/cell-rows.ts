import type {DOMElement, TextProps} from 'ink';
import {createElement, type ReactElement} from 'react';
import {printCells, type Row} from '../cells.ts';
import wrapText from './wrap-text.ts';

const asText = {flexGrow: 0, flexShrink: 1, flexDirection: 'row'};
const cutStyle = {...asText, textWrap: 'truncate' satisfies TextProps['wrap']};
const uncutStyle = {...asText, textWrap: 'end' satisfies TextProps['wrap']};

/**
 * Cells as an element of Ink's. Its text is a blank of the same size, which its transform fills in, so new
 * cells need no new layout. With `isCut` there is one row, which is cut short if it must be.
 */
export function cellRows(rows: readonly Row[], isCut = false): ReactElement {
	let width = 0;
	for (const row of rows) {
		width = Math.max(width, row.length);
	}

	const fillIn = (line: string, index: number): string => {
		const text = printCells(rows[isCut ? 0 : index] ?? []);
		return isCut && line.length < width ? wrapText(text, line.length, 'truncate') : text;
	};

	return createElement(
		'ink-text',
		{style: isCut ? cutStyle : uncutStyle, internal_transform: fillIn, rows},
		' '.repeat(width) + '\n'.repeat(Math.max(0, rows.length - 1)),
	);
}

/** The cells of such an element, which need not go through a string unless they are to be cut. */
export function readyRows({attributes, style}: DOMElement, width: number): readonly Row[] | undefined {
	const rows = attributes.rows as unknown as readonly Row[] | undefined;
	return style.textWrap === 'truncate' && (rows?.[0]?.length ?? 0) > width ? undefined : rows;
}
