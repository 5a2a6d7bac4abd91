import {describeSaveProblem, nameOf} from '../../client/text/results.ts';
import type {Cancel} from '../../common/clock.ts';
import type {Shot} from '../../engine/game/shot.ts';
import {printShot, printUse} from '../../engine/notation/notation.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {comeBackMinutes, restartMinutes} from '../../protocol/games/views.ts';
import type {Notification} from '../../protocol/views.ts';
import type {PlainGame} from './plain-game.ts';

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

/** Somebody else's weapon is named before its shots. */
function describeShot(view: GameView, shooter: Side, shot: Shot): string[] {
	const lead = shooterOf(view, shooter);
	const named =
		lead && shot.use && shot.result !== 'sounding'
			? [`${nameOf(view, shooter)} used ${printUse(shot.use)}.`]
			: [];
	return [...named, lead + printShot(view.rules, shot)];
}

function describe(notification: Notification, view: GameView): string | string[] | undefined {
	switch (notification.type) {
		case 'shot':
			return describeShot(view, notification.side, notification.shot);
		case 'timeout':
			return `${nameOf(view, notification.side)} ran out of time.`;
		case 'away':
			return view.timing?.pause === 'restart' || view.timing?.pause === 'stopping'
				? `${view.names[notification.side]} is away.`
				: `${view.names[notification.side]} is away, and has ${comeBackMinutes} minutes to come back.`;
		case 'back':
			return `${view.names[notification.side]} is back.`;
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
export function printGameNotifications(plainGame: PlainGame): Cancel {
	return plainGame.session.listen((notification) => {
		if (!plainGame.isOver) {
			plainGame.lines.print(...[describe(notification, plainGame.view) ?? []].flat());
		}
	});
}
