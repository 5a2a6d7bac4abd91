// The build puts this in place of Ink's module of the same name, which takes the whole screen apart for
// every frame. It draws the same cells, but does not know <Static> or Ink's screen reader output.
import type {DOMElement} from 'ink';
import {printCells} from '../output/cells.ts';
import {compose} from './compositor.ts';

export default function renderer(root: DOMElement): {
	output: string;
	outputHeight: number;
	staticOutput: string;
} {
	const rows = compose(root).rows();
	return {
		output: rows.map((row) => printCells(row).trimEnd()).join('\n'),
		outputHeight: rows.length,
		staticOutput: '',
	};
}
