import {printShot} from '../../engine/notation/notation.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {Cancel} from '../../common/clock.ts';
import {comeBackMinutes, restartMinutes} from '../../protocol/lobby/timing.ts';
import {describeSaveProblem, nameOf} from '../../client/text/results.ts';
import type {GameView, HostEvent} from '../../protocol/views.ts';
import type {Sitting} from './plain-game.ts';

export function describePause({timing}: GameView): string[] {
	return timing?.pause === 'restart'
		? [
				`The server has restarted. The clocks wait up to ${restartMinutes} minutes for both players, and then the game is void.`,
			]
		: [];
}

function shooterOf({side, policy, names}: GameView, shooter: Side): string {
	if (shooter === side || policy.sharesKeyboard) {
		return '';
	}

	return side === undefined ? `Shot by ${names[shooter]} at ` : 'Enemy ';
}

function describe(event: HostEvent, view: GameView): string | undefined {
	switch (event.type) {
		case 'shot':
			return shooterOf(view, event.side) + printShot(view.rules, event.shot);
		case 'timeout':
			return `${nameOf(view, event.side)} ran out of time.`;
		case 'away':
			return view.timing?.pause === 'restart'
				? `${view.names[event.side]} is away.`
				: `${view.names[event.side]} is away, and has ${comeBackMinutes} minutes to come back.`;
		case 'back':
			return `${view.names[event.side]} is back.`;
		case 'caughtUp':
			return 'Caught up with another copy of this game.';
		case 'unsaved':
			return describeSaveProblem(view);
		case 'diskBack':
			return view.timing && 'The server can save again, and the clock starts afresh.';
		default:
			return undefined;
	}
}

/** Prints each result as it comes, whoever fired, and each change that a player would want to know of. */
export function reportEvents(sitting: Sitting): Cancel {
	const {lines, session} = sitting;
	const printNews = (): void => lines.print(...session.takeNews());
	const stops = [
		session.news.subscribe(printNews),
		session.listen((event) => sitting.isOver || lines.print(...[describe(event, sitting.view) ?? []].flat())),
	];
	printNews();
	return (): void => {
		for (const stop of stops) {
			stop();
		}
	};
}
