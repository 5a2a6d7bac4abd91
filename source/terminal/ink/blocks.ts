import type {DOMElement, DOMNode} from 'ink/build/dom.js';
import type Output from 'ink/build/output.js';
import renderBackground from 'ink/build/render-background.js';
import renderBorder from 'ink/build/render-border.js';
import squashTextNodes from 'ink/build/squash-text-nodes.js';
import {hasOnlyColours, parseCells, type Row} from '../output/cells.ts';
import type {Canvas, Clip} from './canvas.ts';
import {readyRows, rowsOf} from './cell-rows.ts';
import measureText from './measure-text.ts';
import wrapText from './wrap-text.ts';

/** A node, and where Yoga has put it on the screen. */
export type Placed = {
	readonly node: DOMElement;
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
	readonly children: readonly Placed[];
};

/** Rows that a node draws, at an offset from its own corner. */
type Block = {readonly x: number; readonly y: number; readonly rows: readonly Row[]};

const drawnBlocks = new WeakMap<DOMElement, {sources: readonly unknown[]; blocks: readonly Block[]}>();

/** What a node draws, cached until one of its inputs changes. */
function blocksFor(node: DOMElement, sources: readonly unknown[], work: () => Block[]): readonly Block[] {
	let drawn = drawnBlocks.get(node);
	if (
		drawn?.sources.length !== sources.length ||
		drawn.sources.some((source, index) => source !== sources[index])
	) {
		drawn = {sources, blocks: work()};
		drawnBlocks.set(node, drawn);
	}

	return drawn.blocks;
}

function collectText(node: DOMNode, sources: unknown[]): unknown[] {
	if (node.nodeName === '#text') {
		sources.push(node.nodeValue);
	} else {
		sources.push(node.internal_transform, node.childNodes.length);
		for (const child of node.childNodes) {
			collectText(child, sources);
		}
	}

	return sources;
}

/** Most texts are one clean string, which need not be taken apart to look for stray escape sequences. */
function textOf(node: DOMElement): string {
	const [only, another] = node.childNodes;
	return only?.nodeName === '#text' && !another && hasOnlyColours(only.nodeValue)
		? only.nodeValue
		: squashTextNodes(node);
}

function textBlocks({node, width}: Placed): readonly Block[] {
	const wrap = node.style.textWrap ?? 'wrap';
	return blocksFor(node, collectText(node, [width, wrap, rowsOf(node)]), () => {
		const text = textOf(node);
		const lines = (measureText(text).width > width ? wrapText(text, width, wrap) : text).split('\n');
		return [
			{
				x: 0,
				y: 0,
				rows: lines.map((line, index) => parseCells(node.internal_transform?.(line, index) ?? line)),
			},
		];
	});
}

function boxBlocks({node, width, height}: Placed): readonly Block[] {
	return blocksFor(node, [width, height, node.style], () => {
		const blocks: Block[] = [];
		const recorder = {
			write: (x: number, y: number, text: string): unknown =>
				blocks.push({x, y, rows: text.split('\n').map(parseCells)}),
		};
		renderBackground(0, 0, node, recorder as unknown as Output);
		renderBorder(0, 0, node, recorder as unknown as Output);
		return blocks;
	});
}

/** Draws a text, or a box's border and background. */
export function drawNode(placed: Placed, canvas: Canvas, clip: Clip): void {
	const {node, x, y, width} = placed;
	const isText = node.nodeName === 'ink-text';
	const rows = isText && readyRows(node, width);
	if (rows) {
		canvas.write(x, y, rows, clip);
	} else if (isText || node.style.borderStyle || node.style.backgroundColor) {
		for (const block of isText ? textBlocks(placed) : boxBlocks(placed)) {
			canvas.write(x + block.x, y + block.y, block.rows, clip);
		}
	}
}
