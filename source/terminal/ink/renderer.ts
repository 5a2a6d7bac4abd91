// The build puts this in place of Ink's compositor, which takes the whole screen apart for every frame.
// It draws the same cells, but does not know <Static> or Ink's screen reader output.
import type {DOMElement, DOMNode} from 'ink/build/dom.js';
import type Output from 'ink/build/output.js';
import renderBackground from 'ink/build/render-background.js';
import renderBorder from 'ink/build/render-border.js';
import squashTextNodes from 'ink/build/squash-text-nodes.js';
import {hasOnlyColours} from '../cells.ts';
import {Canvas, type Clip, noClip, type Row} from './canvas.ts';
import measureText from './measure-text.ts';
import wrapText from './wrap-text.ts';

type Layout = NonNullable<DOMElement['yogaNode']>;
/** Lines that a node draws, at an offset from its own corner. */
type Block = {readonly x: number; readonly y: number; readonly lines: readonly string[]};

/** Yoga's numbers for the left, top, right and bottom edges. */
const edges = [0, 1, 2, 3];

const drawnBlocks = new WeakMap<DOMElement, {sources: readonly unknown[]; blocks: readonly Block[]}>();
const lastFrames = new WeakMap<DOMElement, readonly Row[]>();

/** What a node draws, worked out again only if something that it depends on is no longer identical. */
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

function textBlocks(node: DOMElement, layout: Layout): readonly Block[] {
	const width = layout.getComputedWidth();
	const wrap = node.style.textWrap ?? 'wrap';
	return blocksFor(node, collectText(node, [width, wrap]), () => {
		const text = textOf(node);
		const lines = (measureText(text).width > width ? wrapText(text, width, wrap) : text).split('\n');
		return [{x: 0, y: 0, lines: lines.map((line, index) => node.internal_transform?.(line, index) ?? line)}];
	});
}

function boxBlocks(node: DOMElement, layout: Layout): readonly Block[] {
	if (!node.style.borderStyle && !node.style.backgroundColor) {
		return [];
	}

	return blocksFor(node, [layout.getComputedWidth(), layout.getComputedHeight(), node.style], () => {
		const blocks: Block[] = [];
		const recorder = {
			write: (x: number, y: number, text: string): unknown => blocks.push({x, y, lines: text.split('\n')}),
		};
		renderBackground(0, 0, node, recorder as unknown as Output);
		renderBorder(0, 0, node, recorder as unknown as Output);
		return blocks;
	});
}

/** As in Ink, a box that hides its overflow replaces the clip of the boxes around it. */
function clipOf({style}: DOMElement, layout: Layout, x: number, y: number): Clip | undefined {
	const hidesAcross = style.overflowX === 'hidden';
	const hidesDown = style.overflowY === 'hidden';
	if (!hidesAcross && !hidesDown) {
		return undefined;
	}

	const [left = 0, top = 0, right = 0, bottom = 0] = edges.map((edge) => layout.getComputedBorder(edge));
	return {
		left: hidesAcross ? Math.max(0, x + left) : noClip.left,
		right: hidesAcross ? x + layout.getComputedWidth() - right : noClip.right,
		top: hidesDown ? Math.max(0, y + top) : noClip.top,
		bottom: hidesDown ? y + layout.getComputedHeight() - bottom : noClip.bottom,
	};
}

function draw(node: DOMNode, canvas: Canvas, parentX: number, parentY: number): void {
	const layout = node.yogaNode;
	if (node.nodeName === '#text' || !layout || node.style.display === 'none') {
		return;
	}

	const x = parentX + layout.getComputedLeft();
	const y = parentY + layout.getComputedTop();
	const isText = node.nodeName === 'ink-text';
	for (const block of isText ? textBlocks(node, layout) : boxBlocks(node, layout)) {
		canvas.write(x + block.x, y + block.y, block.lines);
	}

	if (!isText) {
		const outerClip = canvas.clip;
		canvas.clip = clipOf(node, layout, x, y) ?? outerClip;
		for (const child of node.childNodes) {
			draw(child, canvas, x, y);
		}

		canvas.clip = outerClip;
	}
}

export default function renderer(root: DOMElement): {
	output: string;
	outputHeight: number;
	staticOutput: string;
} {
	const outputHeight = root.yogaNode?.getComputedHeight() ?? 0;
	const canvas = new Canvas(outputHeight);
	draw(root, canvas, 0, 0);
	const rows = canvas.compose(lastFrames.get(root) ?? []);
	lastFrames.set(root, rows);
	return {output: rows.map(({text}) => text).join('\n'), outputHeight, staticOutput: ''};
}
