import type {ReactElement} from 'react';
import {describeSaveProblem} from '../../client/text/results.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {Span} from './text.tsx';

/** Stays up for as long as the disk refuses the game. */
export function SaveWarning({view}: {view: GameView}): ReactElement {
	return <Span tone="bad">{describeSaveProblem(view) ?? null}</Span>;
}
