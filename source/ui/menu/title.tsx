import {Box} from 'ink';
import {memo, type ReactElement} from 'react';
import {fonts, inHalfBlocks, spell} from '../art/lettering.ts';
import {scatter} from '../art/pixels.ts';
import {type Piece, PieceRows} from '../components/pieces.tsx';
import {useAppearance} from '../context.ts';

const word = spell('BATTLESHIP', fonts.wide);

/** The last two rows lie in the water. */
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

function waves(width: number, row: number): string {
	return Array.from({length: width}, (_, x) => (scatter(x >> 1, row) < 0.14 ? '~' : ' ')).join('');
}

function shipRows(width: number): Piece[][] {
	const rows = inHalfBlocks(ship).map((text) => text.padStart((width + text.length) >> 1).padEnd(width));
	const afloat = [...(rows.pop() ?? '')].map(
		(text): Piece => (text === ' ' ? {text, tone: 'water'} : {text, tone: 'hullEdge', below: 'sea'}),
	);
	return [...rows.map((text): Piece[] => [{text, tone: 'muted'}]), afloat];
}

export const Title = memo(function Title({width, isSmall}: {width: number; isSmall: boolean}): ReactElement {
	const {characters} = useAppearance();
	const hasBlocks = characters !== 'ascii';
	const largeLetters = hasBlocks ? inHalfBlocks(word) : word.map((row) => row.replaceAll('.', ' '));
	const letters = isSmall ? ['B A T T L E S H I P'] : largeLetters;
	const rows: Piece[][] = [
		...letters.map((text): Piece[] => [{text: text.padStart((width + text.length) >> 1), tone: 'title'}]),
		...(hasBlocks && !isSmall ? shipRows(width) : []),
		[{text: waves(width, 1), tone: 'water'}],
	];
	return (
		<Box flexDirection="column" marginBottom={1}>
			<PieceRows rows={rows} />
		</Box>
	);
});
