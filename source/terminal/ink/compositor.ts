import type {DOMElement} from 'ink';
import type {Row} from '../output/cells.ts';
import {drawNode, type Placed} from './blocks.ts';
import {Canvas, type Clip, noClip} from './canvas.ts';
import {type LiveRows, liveRowsOf, readyRows} from './cell-rows.ts';

/** Yoga's number for text that runs from left to right. */
const leftToRight = 1;

/** An element whose cells can change between renders. `rows` are its last cells, unset if they were cut short. */
type Live = {readonly placed: Placed; readonly now: LiveRows; rows: readonly Row[] | undefined};

/** What is kept from one frame of a tree to the next. */
type Drawing = {
	columns?: number;
	canvas?: Canvas;
	/** Unset once Yoga has moved anything. */
	placed?: Placed;
	/** Unset once React has changed anything. */
	live?: Live[];
};

const drawings = new WeakMap<DOMElement, Drawing>();

function drawingOf(root: DOMElement): Drawing {
	let drawing = drawings.get(root);
	if (!drawing) {
		drawing = {columns: undefined, placed: undefined, canvas: undefined, live: undefined};
		drawings.set(root, drawing);
	}

	return drawing;
}

/** Follows each of React's commits. It runs Yoga, if the size of anything may have changed. */
export function layOut(root: DOMElement, columns: number): void {
	const drawing = drawingOf(root);
	drawing.live = undefined;
	if (columns !== drawing.columns || root.yogaNode?.isDirty()) {
		root.yogaNode?.setWidth(columns);
		root.yogaNode?.calculateLayout(undefined, undefined, leftToRight);
		drawing.columns = columns;
		drawing.placed = undefined;
	}
}

/** Yoga's whole numbers come as floats, which V8 would keep in objects of their own. */
function whole(measure = 0): number {
	return measure | 0;
}

/** Copies the layout out of Yoga, where each question is a call into WebAssembly. */
function place(node: DOMElement, parentX: number, parentY: number): Placed {
	const layout = node.yogaNode;
	const x = parentX + whole(layout?.getComputedLeft());
	const y = parentY + whole(layout?.getComputedTop());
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
		width: whole(layout?.getComputedWidth()),
		height: whole(layout?.getComputedHeight()),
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

function draw(placed: Placed, canvas: Canvas, clip: Clip, live: Live[]): void {
	drawNode(placed, canvas, clip);
	const now = liveRowsOf(placed.node);
	if (now) {
		live.push({placed, now, rows: readyRows(placed.node, placed.width)});
	}

	const innerClip = clipOf(placed) ?? clip;
	for (const child of placed.children) {
		draw(child, canvas, innerClip, live);
	}
}

/** Brings one element up to date in a finished frame, and tells whether that could be done. */
function redraw(live: Live, canvas: Canvas): boolean {
	if (live.now() === live.rows) {
		return true;
	}

	const {node, x, y, width} = live.placed;
	const [before, after] = [live.rows, readyRows(node, width)];
	if (before && after) {
		canvas.replace(x, y, before, after);
		live.rows = after;
	}

	return before !== undefined && after !== undefined;
}

/** The cells that Ink would draw for a tree. Between renders, only its live rows are looked at. */
export function compose(root: DOMElement): Canvas {
	const drawing = drawingOf(root);
	drawing.placed ??= place(root, 0, 0);
	const {height} = drawing.placed;
	const canvas = drawing.canvas?.height === height ? drawing.canvas : new Canvas(height);
	if (!drawing.live?.every((live) => redraw(live, canvas))) {
		drawing.canvas = canvas;
		drawing.live = [];
		draw(drawing.placed, canvas, noClip, drawing.live);
		canvas.finish();
	}

	return canvas;
}
