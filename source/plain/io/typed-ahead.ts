import {type LineIo, readCommand} from './line-io.ts';

const mostKept = 300;

/**
 * Lines that have come before they are due: a script's, or shots typed out of turn. They keep their order.
 * A line that is typed afterwards need not wait behind them.
 */
export class TypedAhead {
	readonly #lines: LineIo;
	readonly #kept: string[] = [];

	constructor(lines: LineIo) {
		this.#lines = lines;
	}

	/** `until` completes a sentence, for a person who has just typed the line. */
	keep(line: string, until: string): void {
		this.#kept.push(line);
		this.#lines.print(...(this.#lines.wasTyped() ? [`That is kept for ${until}.`] : []));
	}

	take(): string | undefined {
		return this.#kept.shift();
	}

	/** The next line to look at now, or else ''. Of a script's lines, that is one that `isDue` when its turn has come. */
	async read(interruption: Promise<unknown>, isDue: (line: string) => boolean): Promise<string> {
		const [first] = this.#kept;
		if (first !== undefined && isDue(first)) {
			return this.take() ?? '';
		}

		if (this.#kept.length >= mostKept || this.#kept.at(-1) === 'quit') {
			return (await this.#lines.wait(interruption)) ? '' : 'quit';
		}

		const line = await readCommand(this.#lines, '> ', interruption);
		if (line === '' || this.#lines.wasTyped()) {
			return line;
		}

		this.#kept.push(line);
		return '';
	}

	/** Hands what is left to whoever reads next. */
	release(): void {
		for (const line of this.#kept.splice(0).reverse()) {
			this.#lines.unread(line);
		}
	}
}
