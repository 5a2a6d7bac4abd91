import type {ReactElement} from 'react';
import type {SeatView} from '../../play/seat.ts';
import {describeSaveProblem} from '../../play/verdict.ts';
import {Span} from './text.tsx';

/** Stays up for as long as the disk refuses the game. */
export function SaveWarning({view}: {view: SeatView}): ReactElement {
	return <Span tone="bad">{describeSaveProblem(view) ?? null}</Span>;
}
