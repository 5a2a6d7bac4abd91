// Stands in for the painter in the baseline build: every frame is written whole, as Ink writes it.

export class Painter {
	#shown = '';

	paint(frame: string): string {
		const isNew = frame !== this.#shown;
		this.#shown = frame;
		return isNew ? `\u001B[2J\u001B[H${frame.replaceAll('\n', '\r\n')}` : '';
	}
}
