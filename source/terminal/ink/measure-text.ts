// The build puts this in place of Ink's module of the same name, whose cache never shrinks.

import {boundedMemo} from '../memoize.ts';
import {styledWidth} from '../output/cells.ts';

type Dimensions = {readonly width: number; readonly height: number};

const measured = boundedMemo<Dimensions>(200_000);

export default function measureText(text: string): Dimensions {
	return measured(text, () => {
		const lines = text === '' ? [] : text.split('\n');
		return {width: Math.max(0, ...lines.map(styledWidth)), height: lines.length};
	});
}
