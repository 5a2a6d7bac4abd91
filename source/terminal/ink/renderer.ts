// The build puts this in place of Ink's compositor, which takes the whole screen apart for every frame.
// It draws the same cells, but does not know <Static> or Ink's screen reader output.
import type {DOMElement, DOMNode} from 'ink/build/dom.js';
import type Output from 'ink/build/output.js';
import renderBackground from 'ink/build/render-background.js';
import renderBorder from 'ink/build/render-border.js';
import squashTextNodes from 'ink/build/squash-text-nodes.js';
import {Canvas, type Clip, noClip} from './canvas.ts';
import measureText from './measure-text.ts';
import wrapText from './wrap-text.ts';

type Layout = NonNullable<DOMElement['yogaNode']>;
type DrawnText = {readonly sources: readonly unknown[]; readonly lines: readonly string[]};

// Yoga's numbers for `display: none`, and for the left, top, right and bottom edges.
const hidden = 1;
const edges = [0, 1, 2, 3];

const drawnTexts = new WeakMap<DOMElement, DrawnText>();

/** Everything that a text's lines depend on. React leaves these identical where nothing was rendered. */
function collectSources(node: DOMNode, sources: unknown[]): unknown[] {
	if (node.nodeName === '#text') {
		sources.push(node.nodeValue);
	} else {
		sources.push(node.internal_transform, node.childNodes.length);
		for (const child of node.childNodes) {
			collectSources(child, sources);
		}
	}

	return sources;
}

function linesOf(node: DOMElement, width: number): readonly string[] {
	const wrap = node.style.textWrap ?? 'wrap';
	const sources = collectSources(node, [width, wrap]);
	const drawn = drawnTexts.get(node);
	if (
		drawn?.sources.length === sources.length &&
		drawn.sources.every((source, index) => source === sources[index])
	) {
		return drawn.lines;
	}

	const text = squashTextNodes(node);
	const fitted = measureText(text).width > width ? wrapText(text, width, wrap) : text;
	const lines = fitted.split('\n').map((line, index) => node.internal_transform?.(line, index) ?? line);
	drawnTexts.set(node, {sources, lines});
	return lines;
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
		...noClip,
		...(hidesAcross && {left: Math.max(0, x + left), right: x + layout.getComputedWidth() - right}),
		...(hidesDown && {top: Math.max(0, y + top), bottom: y + layout.getComputedHeight() - bottom}),
	};
}

function draw(node: DOMNode, canvas: Canvas, parentX: number, parentY: number): void {
	const layout = node.yogaNode;
	if (node.nodeName === '#text' || !layout || layout.getDisplay() === hidden) {
		return;
	}

	const x = parentX + layout.getComputedLeft();
	const y = parentY + layout.getComputedTop();
	if (node.nodeName === 'ink-text') {
		canvas.writeLines(x, y, linesOf(node, layout.getComputedWidth()));
		return;
	}

	renderBackground(x, y, node, canvas as unknown as Output);
	renderBorder(x, y, node, canvas as unknown as Output);
	const outerClip = canvas.clip;
	canvas.clip = clipOf(node, layout, x, y) ?? outerClip;
	for (const child of node.childNodes) {
		draw(child, canvas, x, y);
	}

	canvas.clip = outerClip;
}

export default function renderer(root: DOMElement): {
	output: string;
	outputHeight: number;
	staticOutput: string;
} {
	const outputHeight = root.yogaNode?.getComputedHeight() ?? 0;
	const canvas = new Canvas(outputHeight);
	draw(root, canvas, 0, 0);
	return {output: canvas.toString(), outputHeight, staticOutput: ''};
}
