import type {ReactElement} from 'react';
import type {Assistant} from '../play/assistant.ts';
import type {FinishedGame} from '../play/finished.ts';
import type {Seat} from '../play/seat.ts';
import type {Session} from '../play/session.ts';
import {runFullScreen} from '../terminal/full-screen.tsx';
import type {Terminal} from '../terminal/terminal.ts';
import {App} from './app.tsx';
import {Assist} from './screens/assist.tsx';
import {GameScreen} from './screens/game.tsx';
import {MainMenu} from './screens/main-menu.tsx';
import {ReviewScreen} from './screens/review/review.tsx';

/** Where the app opens. Leaving a game leads to the menu; leaving a review or the assistant quits. */
export type Opening = {
	readonly seat?: Seat;
	readonly review?: FinishedGame;
	readonly assistant?: Assistant;
	readonly greeting?: string;
};

export function screensFor({seat, review, assistant}: Opening): ReactElement[] {
	if (review) {
		return [<ReviewScreen key="review" game={review} />];
	}

	if (assistant) {
		return [<Assist key="assist" assistant={assistant} />];
	}

	return [<MainMenu key="menu" />, ...(seat ? [<GameScreen key="game" seat={seat} />] : [])];
}

/** Runs the full-screen game, and gives the lines to print once it has gone. */
export async function runApp(
	terminal: Terminal,
	session: Session,
	opening: Opening,
	signal: AbortSignal,
): Promise<readonly string[]> {
	let leftBehind: readonly string[] = [];
	const leaveBehind = (lines: readonly string[]): void => {
		leftBehind = lines;
	};

	const app = (
		<App
			session={session}
			screens={screensFor(opening)}
			greeting={opening.greeting}
			leaveBehind={leaveBehind}
		/>
	);
	await runFullScreen(terminal, app, signal);
	return leftBehind;
}
