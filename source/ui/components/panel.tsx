import {Box} from 'ink';
import {memo, type ReactElement, type ReactNode} from 'react';
import {fitText, textWidth} from '../../terminal/output/text-width.ts';
import {useAppearance} from '../context.ts';
import type {Tone} from '../theme.ts';
import {type Piece, Pieces} from './pieces.tsx';

type Heading = {readonly title: string; readonly width: number; readonly tone?: Tone};

const TopEdge = memo(function TopEdge({title, width, tone = 'strong'}: Heading): ReactElement {
	const shown = fitText(title, width - 6).trimEnd();
	const pieces: Piece[] = [
		{text: '╭─ ', tone: 'border'},
		{text: shown, tone},
		{text: ` ${'─'.repeat(Math.max(0, width - 5 - textWidth(shown)))}╮`, tone: 'border'},
	];
	return <Pieces pieces={pieces} />;
});

type Props = Heading & {
	readonly padding?: number;
	readonly grows?: boolean;
	/** The least rows inside. */
	readonly rows?: number;
	readonly children: ReactNode;
};

/** A box with a title in its top edge. */
export function Panel({
	title,
	width,
	tone,
	padding = 1,
	grows = false,
	rows = 0,
	children,
}: Props): ReactElement {
	const {theme} = useAppearance();
	return (
		<Box flexDirection="column" width={width} flexShrink={0} flexGrow={grows ? 1 : 0}>
			<TopEdge title={title} width={width} tone={tone} />
			<Box
				flexDirection="column"
				flexGrow={1}
				minHeight={rows + 1}
				borderStyle="round"
				borderTop={false}
				borderColor={theme.border.color}
				paddingX={padding}
			>
				{children}
			</Box>
		</Box>
	);
}
