import {plainStyle, type Style, transition} from './style.ts';
import type {Point} from './terminal.ts';

/** Changed cells that lie side by side in one style. */
export type Run = Point & {
	readonly style: Style;
	readonly text: string;
	/** Where it leaves the cursor; unknown after the last column, or a character of doubtful width. */
	readonly end: Point | undefined;
};

function step(distance: number, forward: string, backward: string): string {
	const size = Math.abs(distance);
	return size === 0 ? '' : `\u001B[${size === 1 ? '' : size}${distance > 0 ? forward : backward}`;
}

/** The terminal's cursor and style, and the fewest bytes that change them. */
export class Pen {
	#position: Point | undefined;
	#style = plainStyle;

	costOf(run: Run): number {
		return this.#route(run).length + transition(this.#style, run.style).length;
	}

	moveTo(point: Point): string {
		const route = this.#route(point);
		this.#position = point;
		return route;
	}

	draw(run: Run): string {
		const bytes = this.#route(run) + transition(this.#style, run.style) + run.text;
		this.#position = run.end;
		this.#style = run.style;
		return bytes;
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
