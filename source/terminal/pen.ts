import {memoizePair} from './memoize.ts';
import {makeStyle, plainStyle, type Style, transition} from './style.ts';
import type {Point} from './terminal.ts';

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

/** Spaces on a fill show no ink, so the pen's own will do. On no fill they may lend theirs to the terminal's cursor. */
const styleForBlank = memoizePair((pen: Style, wanted: Style): Style => {
	const isInkHidden = wanted.background !== '' && !/[479]/.test(wanted.attributes);
	const choices = [pen.foreground, ''].map((ink) =>
		makeStyle(ink, wanted.background, pen.attributes.replace(/[479]/g, '')),
	);
	const cheaper = (a: Style, b: Style): Style =>
		transition(pen, b).length < transition(pen, a).length ? b : a;
	return isInkHidden ? choices.reduce(cheaper, wanted) : wanted;
});

/** The terminal's cursor and style, and the fewest bytes that change them. */
export class Pen {
	#position: Point | undefined;
	#style = plainStyle;

	costOf(run: Run): number {
		return this.#route(run).length + transition(this.#style, this.#styleFor(run)).length;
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

	#route({x, y}: Point): string {
		const absolute = `\u001B[${y + 1};${x + 1}H`;
		if (!this.#position) {
			return absolute;
		}

		const across = x - this.#position.x;
		const sideways = across < 0 && across >= -3 ? '\b'.repeat(-across) : step(across, 'C', 'D');
		const relative = step(y - this.#position.y, 'B', 'A') + sideways;
		return relative.length < absolute.length ? relative : absolute;
	}
}
