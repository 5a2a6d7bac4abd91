import {memoizePair} from '../memoize.ts';
import type {Point} from '../terminal.ts';
import {makeStyle, plainStyle, type Style, transition} from './style.ts';

/** Changed cells that lie side by side in one style. */
export type Run = Point & {
	readonly style: Style;
	readonly text: string;
	readonly isBlank: boolean;
	/** Where it leaves the cursor; unknown after the last column, or a character of doubtful width. */
	readonly end: Point | undefined;
};

function step(distance: number, forward: string, backward: string): string {
	const size = Math.abs(distance);
	return size === 0 ? '' : `\u001B[${size === 1 ? '' : size}${distance > 0 ? forward : backward}`;
}

function digits(number: number): number {
	if (number < 10) {
		return 1;
	}

	return number < 100 ? 2 : 3;
}

function stepLength(distance: number): number {
	const size = Math.abs(distance);
	if (size === 0) {
		return 0;
	}

	return size === 1 ? 3 : 3 + digits(size);
}

function absoluteLength({x, y}: Point): number {
	return 4 + digits(y + 1) + digits(x + 1);
}

function isInBackspaceReach(across: number): boolean {
	return across < 0 && across >= -3;
}

/** Spaces on a background colour look the same in any text colour, so they take whichever is cheapest to switch to. */
const styleForBlank = memoizePair((writer: Style, wanted: Style): Style => {
	const isInkHidden = wanted.background !== '' && !/[479]/.test(wanted.attributes);
	const choices = [writer.foreground, ''].map((ink) =>
		makeStyle(ink, wanted.background, writer.attributes.replace(/[479]/g, '')),
	);
	const cheaper = (a: Style, b: Style): Style =>
		transition(writer, b).length < transition(writer, a).length ? b : a;
	return isInkHidden ? choices.reduce(cheaper, wanted) : wanted;
});

/** The terminal's cursor and style, and the fewest bytes that change them. */
export class CursorWriter {
	#position: Point | undefined;
	#style = plainStyle;

	costOf(run: Run): number {
		return (
			Math.min(this.#relativeLength(run), absoluteLength(run)) +
			transition(this.#style, this.#styleFor(run)).length
		);
	}

	moveTo(point: Point): string {
		const route = this.#route(point);
		this.#position = point;
		return route;
	}

	draw(run: Run): string {
		const style = this.#styleFor(run);
		const bytes = this.#route(run) + transition(this.#style, style) + run.text;
		this.#position = run.end;
		this.#style = style;
		return bytes;
	}

	#styleFor({style, isBlank}: Run): Style {
		return isBlank ? styleForBlank(this.#style, style) : style;
	}

	#relativeLength({x, y}: Point): number {
		if (!this.#position) {
			return Number.POSITIVE_INFINITY;
		}

		const across = x - this.#position.x;
		return stepLength(y - this.#position.y) + (isInBackspaceReach(across) ? -across : stepLength(across));
	}

	#route(point: Point): string {
		const {x, y} = point;
		if (!this.#position || this.#relativeLength(point) >= absoluteLength(point)) {
			return `\u001B[${y + 1};${x + 1}H`;
		}

		const across = x - this.#position.x;
		const sideways = isInBackspaceReach(across) ? '\b'.repeat(-across) : step(across, 'C', 'D');
		return step(y - this.#position.y, 'B', 'A') + sideways;
	}
}
