import {Fragment, memo, type ReactElement} from 'react';
import {Line, Span} from './text.tsx';

const separator = ' · ';

/** The last two hints say how to get help and get out, so others make way for them. */
function fitHints(hints: readonly string[], width: number): readonly string[] {
	const isTooLong = hints.join(separator).length > width && hints.length > 2;
	return isTooLong ? fitHints(hints.toSpliced(-3, 1), width) : hints;
}

type Props = {
	/** Hints parted by commas, the most needed first. The first word of each is the key. */
	readonly hints: string;
	readonly width: number;
};

export const KeyLine = memo(function KeyLine({hints, width}: Props): ReactElement {
	return (
		<Line>
			{fitHints(hints.split(', '), width).map((hint, index) => {
				const [key, ...action] = hint.split(' ');
				return (
					<Fragment key={hint}>
						<Span tone="muted">{index > 0 && separator}</Span>
						<Span tone="strong">{key}</Span>
						<Span tone="muted"> {action.join(' ')}</Span>
					</Fragment>
				);
			})}
		</Line>
	);
});
