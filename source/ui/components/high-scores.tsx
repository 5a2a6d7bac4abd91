import {Box} from 'ink';
import type {ReactElement} from 'react';
import {RankedTable, type RankedTableProps} from './ranked-table.tsx';
import {Line, Paragraph} from './text.tsx';

/** A table of high scores, or a line where there is only one to rank. */
export function HighScores<Entry extends {name: string}>(
	props: RankedTableProps<Entry> & {describe(entry: Entry): string},
): ReactElement {
	const {title, ranking, width, describe} = props;
	const [only, second] = ranking.top;
	if (!only || second) {
		return <RankedTable {...props} />;
	}

	return (
		<Box flexDirection="column" paddingLeft={2} marginBottom={1} width={width}>
			<Line tone="accent">{title}</Line>
			<Paragraph tone="strong" width={width - 2} text={`${only.name}: ${describe(only)}`} />
		</Box>
	);
}
