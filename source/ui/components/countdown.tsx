import type {ReactElement} from 'react';
import {useSecondsLeft} from '../hooks/use-work.ts';
import {Span} from './text.tsx';

export function Countdown({until}: {until: number}): ReactElement {
	const seconds = useSecondsLeft(until);
	return (
		<Span tone={seconds <= 10 ? 'bad' : 'strong'}>
			{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
		</Span>
	);
}
