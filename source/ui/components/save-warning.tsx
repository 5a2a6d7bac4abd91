import type {ReactElement} from 'react';
import {describeSaveProblem} from '../../client/text/results.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {usePage} from './screen.tsx';
import {Paragraph} from './text.tsx';

/** Stays up for as long as the disk refuses the game. */
export function SaveWarning({view}: {view: GameView}): ReactElement {
	return <Paragraph tone="bad" width={usePage().columns} text={describeSaveProblem(view)} />;
}
