import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {useAppearance} from '../context.ts';
import type {Tone} from '../theme.ts';

type Props = {readonly tone?: Tone; readonly children?: ReactNode};

/** Text in one of the theme's tones: part of a line, or by itself a paragraph that wraps. */
export function Span({tone = 'plain', children}: Props): ReactElement {
	return <Text {...useAppearance().theme[tone]}>{children}</Text>;
}

/** Exactly one row, cut short if it must be. */
export function Line({tone = 'plain', children = ' '}: Props): ReactElement {
	return (
		<Text {...useAppearance().theme[tone]} wrap="truncate">
			{children}
		</Text>
	);
}

/** A label on the left and its value on the right. */
export function Figure({label, tone = 'strong', children}: Props & {readonly label: string}): ReactElement {
	return (
		<Box justifyContent="space-between" gap={1}>
			<Box flexShrink={0}>
				<Line tone="muted">{label}</Line>
			</Box>
			<Line tone={tone}>{children}</Line>
		</Box>
	);
}
