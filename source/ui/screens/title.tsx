import {Box} from 'ink';
import {memo, type ReactElement} from 'react';
import {Line} from '../components/text.tsx';
import {useAppearance} from '../context.ts';

/** Five rows of pixels for each letter. */
const font: Readonly<Record<string, readonly string[]>> = {
	B: ['#### ', '#   #', '#### ', '#   #', '#### '],
	A: [' ### ', '#   #', '#####', '#   #', '#   #'],
	T: ['#####', '  #  ', '  #  ', '  #  ', '  #  '],
	L: ['#   ', '#   ', '#   ', '#   ', '####'],
	E: ['#####', '#    ', '#### ', '#    ', '#####'],
	S: [' ####', '#    ', ' ### ', '    #', '#### '],
	H: ['#   #', '#   #', '#####', '#   #', '#   #'],
	I: ['###', ' # ', ' # ', ' # ', '###'],
	P: ['#### ', '#   #', '#### ', '#    ', '#    '],
};

const word = [0, 1, 2, 3, 4].map((row) => [...'BATTLESHIP'].map((letter) => font[letter]?.[row]).join(' '));

const ship = [
	'                    #                         ',
	'                  #####    ##                 ',
	'                   ###     ##   ##            ',
	'      ######     #######  ####  ##    ######  ',
	'          ####  ##################  ####      ',
	'##############################################',
	'  ########################################### ',
	'    ########################################  ',
];

/** Two rows of pixels to a row of text. */
function inHalfBlocks(pixels: readonly string[]): string {
	const pairs = pixels.filter((_, row) => row % 2 === 0);
	const glyph = (upper: string, lower: string | undefined): string =>
		' ▄▀█'.charAt((upper === '#' ? 2 : 0) + (lower === '#' ? 1 : 0));
	return pairs
		.map((upper, pair) => [...upper].map((pixel, x) => glyph(pixel, pixels[pair * 2 + 1]?.[x])).join(''))
		.join('\n');
}

function waves(width: number): string {
	return '  ~     ~~      ~    ~~~       ~   '.repeat(3).slice(0, width);
}

export const Title = memo(function Title({width, isSmall}: {width: number; isSmall: boolean}): ReactElement {
	const {unicode} = useAppearance();
	return (
		<Box flexDirection="column" alignItems="center" marginBottom={1}>
			{isSmall && <Line tone="title">B A T T L E S H I P</Line>}
			{!isSmall && <Line tone="title">{unicode ? inHalfBlocks(word) : word.join('\n')}</Line>}
			{!isSmall && unicode && <Line tone="muted">{inHalfBlocks(ship)}</Line>}
			<Line tone="water">{waves(width)}</Line>
		</Box>
	);
});
