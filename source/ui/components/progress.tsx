import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Refusal} from '../../engine/refusal.ts';
import {meterPieces} from './bars.tsx';
import {Pieces} from './pieces.tsx';
import {Line, Span} from './text.tsx';

/** What stands on a screen whose job has not been answered: the share done, or why it was refused. */
export function Progress({doing, state}: {doing: string; state: number | Refusal}): ReactElement {
	return (
		<Box flexDirection="column" alignItems="center" marginTop={6}>
			{typeof state === 'number' ? (
				<>
					<Line>
						{doing}… {Math.round(state * 100)}%
					</Line>
					<Pieces pieces={meterPieces({share: state, tone: 'accent'}, 30)} />
				</>
			) : (
				<Span tone="accent">{state.refused}</Span>
			)}
		</Box>
	);
}
