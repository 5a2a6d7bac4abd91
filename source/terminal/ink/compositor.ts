import type {DOMElement} from 'ink';
import type {Row} from '../cells.ts';
import {drawNode, type Placed} from './blocks.ts';
import {Canvas, type Clip, noClip} from './canvas.ts';

/** Yoga's number for text that runs from left to right. */
const leftToRight = 1;

/** What is kept from one frame of a tree to the next. `placed` is unset once Yoga has moved anything. */
type Drawing = {columns?: number; placed?: Placed; canvas?: Canvas};

const drawings = new WeakMap<DOMElement, Drawing>();

function drawingOf(root: DOMElement): Drawing {
	let drawing = drawings.get(root);
	if (!drawing) {
		drawing = {columns: undefined, placed: undefined, canvas: undefined};
		drawings.set(root, drawing);
	}

	return drawing;
}

/** Runs Yoga, if the size of anything may have changed. */
export function layOut(root: DOMElement, columns: number): void {
	const drawing = drawingOf(root);
	if (columns !== drawing.columns || root.yogaNode?.isDirty()) {
		root.yogaNode?.setWidth(columns);
		root.yogaNode?.calculateLayout(undefined, undefined, leftToRight);
		drawing.columns = columns;
		drawing.placed = undefined;
	}
}

/** Copies the layout out of Yoga, where each question is a call into WebAssembly. */
function place(node: DOMElement, parentX: number, parentY: number): Placed {
	const layout = node.yogaNode;
	const x = parentX + (layout?.getComputedLeft() ?? 0);
	const y = parentY + (layout?.getComputedTop() ?? 0);
	const children: Placed[] = [];
	for (const child of node.childNodes) {
		if (child.nodeName !== '#text' && child.yogaNode && child.style.display !== 'none') {
			children.push(place(child, x, y));
		}
	}

	return {
		node,
		x,
		y,
		width: layout?.getComputedWidth() ?? 0,
		height: layout?.getComputedHeight() ?? 0,
		children,
	};
}

/** As in Ink, a box that hides its overflow replaces the clip of the boxes around it. */
function clipOf({node: {style}, x, y, width, height}: Placed): Clip | undefined {
	const hidesAcross = style.overflowX === 'hidden';
	const hidesDown = style.overflowY === 'hidden';
	if (!hidesAcross && !hidesDown) {
		return undefined;
	}

	const border = (isDrawn = true): number => (style.borderStyle && isDrawn ? 1 : 0);
	return {
		left: hidesAcross ? Math.max(0, x + border(style.borderLeft)) : noClip.left,
		right: hidesAcross ? x + width - border(style.borderRight) : noClip.right,
		top: hidesDown ? Math.max(0, y + border(style.borderTop)) : noClip.top,
		bottom: hidesDown ? y + height - border(style.borderBottom) : noClip.bottom,
	};
}

function draw(placed: Placed, canvas: Canvas, clip: Clip): void {
	drawNode(placed, canvas, clip);
	const innerClip = clipOf(placed) ?? clip;
	for (const child of placed.children) {
		draw(child, canvas, innerClip);
	}
}

/** The cells that Ink would draw for a tree. */
export function compose(root: DOMElement): readonly Row[] {
	const drawing = drawingOf(root);
	drawing.placed ??= place(root, 0, 0);
	if (drawing.canvas?.height !== drawing.placed.height) {
		drawing.canvas = new Canvas(drawing.placed.height);
	}

	draw(drawing.placed, drawing.canvas, noClip);
	return drawing.canvas.finish();
}
