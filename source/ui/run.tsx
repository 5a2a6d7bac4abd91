import type {ReactElement} from 'react';
import type {GameStore} from '../client/game-store.ts';
import type {Cancel} from '../common/clock.ts';
import type {GameSummary} from '../protocol/games/views.ts';
import {runFullScreen} from '../terminal/full-screen.tsx';
import type {Terminal} from '../terminal/terminal.ts';
import {App} from './app.tsx';
import {MainMenu} from './menu/main-menu.tsx';
import {ReviewScreen} from './screens/review/review.tsx';
import type {ScreensPart} from './screens-part.ts';

/** Where the app opens: on a review or another screen, or on the menu and any game that the session sits at. */
export type Start = {
	readonly review?: GameSummary;
	readonly greeting?: string;
	/** A screen in place of the menu, or one to open above it. */
	readonly root?: ReactElement;
	readonly above?: ReactElement;
	/** For a screen that others follow, so that Ctrl+C can stop those too. */
	readonly onInterrupt?: () => void;
};

export function screensFor({review, root, above}: Start): ReactElement[] {
	if (root) {
		return [root];
	}

	if (review) {
		return [<ReviewScreen key="review" game={review} />];
	}

	return [<MainMenu key="menu" />, ...(above ? [above] : [])];
}

/** Runs the full-screen game, and gives the lines to print once it has gone. */
export async function runApp(
	terminal: Terminal,
	session: GameStore,
	features: readonly ScreensPart[],
	start: Start,
	signal: AbortSignal,
): Promise<readonly string[]> {
	let exitLines: readonly string[] = [];
	const printOnExit = (lines: readonly string[]): void => {
		exitLines = lines;
	};

	const {onInterrupt = (): void => {}} = start;
	const interruption: ScreensPart = {follow: (_shell, control): Cancel => control.onInterrupt(onInterrupt)};
	const app = (
		<App
			session={session}
			features={[...features, interruption]}
			screens={screensFor(start)}
			greeting={start.greeting}
			printOnExit={printOnExit}
		/>
	);
	await runFullScreen(terminal, app, signal);
	return exitLines;
}
