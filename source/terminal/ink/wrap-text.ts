// The build puts this in place of Ink's module of the same name, whose cache never shrinks.
import cliTruncate from 'cli-truncate';
import type {TextProps} from 'ink';
import wrapAnsi from 'wrap-ansi';
import {boundedMemo} from '../memoize.ts';

const cutAt: Readonly<Record<string, 'start' | 'middle'>> = {
	'truncate-start': 'start',
	'truncate-middle': 'middle',
};

const wrapped = boundedMemo<string>(100_000);

export default function wrapText(text: string, columns: number, how: NonNullable<TextProps['wrap']>): string {
	return wrapped(`${how} ${columns} ${text}`, () => {
		if (how.startsWith('truncate')) {
			return cliTruncate(text, columns, {position: cutAt[how] ?? 'end'});
		}

		return how === 'wrap' ? wrapAnsi(text, columns, {trim: false, hard: true}) : text;
	});
}
