import {type ReactElement, useCallback, useEffect} from 'react';
import {shareLines} from '../../../play/daily.ts';
import {soloFigures} from '../../../play/verdict.ts';
import type {GameView} from '../../../play/views.ts';
import {Panel} from '../../components/panel.tsx';
import {Line, Span} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {useLoaded} from '../../hooks/use-work.ts';

/** In a panel, or with no width to put one in, as bare lines. */
export function GameOver({view, width}: {view: GameView; width?: number}): ReactElement {
	const figures = soloFigures(view).map(([label, value]) => (
		<Line key={label}>
			<Span tone="muted">{label}:</Span> <Span tone={label === 'Rank' ? 'accent' : 'strong'}>{value}</Span>
		</Line>
	));
	return width ? (
		<Panel title="GAME OVER" tone="accent" width={width} rows={4}>
			{figures}
		</Panel>
	) : (
		<>
			<Line tone="accent">GAME OVER</Line>
			{figures}
		</>
	);
}

export function DailyShare({view}: {view: GameView}): ReactElement {
	const {session, leaveBehind} = useShell();
	const lines = useLoaded(useCallback(() => shareLines(session, view), [session, view]));
	useEffect(() => lines && leaveBehind(lines), [lines, leaveBehind]);
	return (
		<>
			<Line tone="muted">To paste to friends; printed when you quit:</Line>
			<Span tone="good">{lines?.join('\n')}</Span>
		</>
	);
}
