import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Size} from '../../../terminal/terminal.ts';
import {fonts, inHalfBlocks, spell} from '../../../ui/art/lettering.ts';
import {type Piece, PieceRows} from '../../../ui/components/pieces.tsx';
import {blankRow, wrapped} from '../../../ui/components/rows.ts';
import {isCramped, pageFor, Screen} from '../../../ui/components/screen.tsx';
import {useAppearance, useSize} from '../../../ui/context.ts';
import type {Tone} from '../../../ui/theme.ts';
import type {VoyageView} from '../protocol.ts';
import {type Progress, rankAt} from '../voyage.ts';
import {chartRows} from './chart.ts';

const widestPage: Size = {columns: 110, rows: 34};
/** The header, the status line and the keys. */
const frameRows = 3;
const leastChartRows = 2;

export function useVoyagePage(): Size {
	return pageFor(useSize(), widestPage);
}

type Props = {
	readonly voyage: Progress & Pick<VoyageView, 'unranked'>;
	/** The one thing to read first. It is in large letters where there is room, and `caption` follows it. */
	readonly headline: string;
	readonly caption: string;
	readonly tone: Tone;
	readonly notes: readonly (string | undefined)[];
	/** The rows that the children need. The chart has the rest. */
	readonly rowsBelow: number;
	readonly children: ReactNode;
};

/** What every screen of a voyage has: a headline, and the chart under it. */
export function VoyageFrame({
	voyage,
	headline,
	caption,
	tone,
	notes,
	rowsBelow,
	children,
}: Props): ReactElement {
	const page = useVoyagePage();
	const isLarge = useAppearance().characters !== 'ascii' && !isCramped(page);
	const letters = isLarge ? inHalfBlocks(spell(headline, fonts.narrow)).map((text) => [{text, tone}]) : [];
	const indent = isLarge ? (letters[0]?.[0]?.text.length ?? 0) + 2 : 0;
	const width = page.columns - indent;
	const lead: Piece[] = [
		{text: isLarge ? '' : `${headline} `, tone},
		{text: caption, tone: 'strong'},
	];
	const words = [lead, ...notes.flatMap((note) => wrapped(note, width))];
	const gap = page.rows >= widestPage.rows ? [blankRow] : [];
	const spare = page.rows - frameRows - Math.max(letters.length, words.length) - rowsBelow - 3 * gap.length;
	const chart = spare < leastChartRows ? [] : chartRows(voyage, {columns: page.columns, rows: spare});
	return (
		<Screen
			title={`Voyage: ${rankAt(voyage.rank).name}`}
			note={voyage.unranked && `unranked (${voyage.unranked})`}
			helpTopic="Voyage"
			page={page}
			hasGap={gap.length > 0}
		>
			<Box flexShrink={0}>
				<Box width={indent} flexDirection="column">
					<PieceRows rows={letters} />
				</Box>
				<Box width={width} flexDirection="column">
					<PieceRows rows={words} />
				</Box>
			</Box>
			<PieceRows rows={[...gap, ...chart, ...gap]} />
			{children}
		</Screen>
	);
}
