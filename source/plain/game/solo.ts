import {revealQuestion} from '../../client/actions.ts';
import {isSettled, shareLines} from '../../client/text/daily.ts';
import {describeGoal} from '../../client/text/goal.ts';
import {beatenBest, describeTarget, soloFigures} from '../../client/text/results.ts';
import {describeGameNumber, describeTimeUntil} from '../../client/text/time-left.ts';
import {occasionOf} from '../../engine/game/kinds.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {printRefusal, readCommand} from '../io/line-io.ts';
import {describeCommands, runLine} from './commands.ts';
import type {PlainGame} from './plain-game.ts';

function describeMissilesLeft({rules, waters, ending}: GameView): string[] {
	return rules.missiles === undefined || ending
		? []
		: [`Missiles left: ${rules.missiles - waters[1].counters.fired}`];
}

async function printEnd(plainGame: PlainGame): Promise<void> {
	const {lines, session} = plainGame;
	const {policy, ending} = plainGame.view;
	lines.print(policy.stage && ending?.reason === 'sunk' ? 'CLEARED' : 'GAME OVER');
	await lines.wait(plainGame.until(isSettled));
	const {view} = plainGame;
	const beaten = beatenBest(view);
	lines.print(
		...soloFigures(view, 'shot', titleOf).map(([label, value]) => `${label}: ${value}`),
		...(beaten === undefined ? [] : [`A personal best: your last was ${beaten}.`]),
	);
	lines.print(...(lines.isInteractive ? [describeTarget(view) ?? []].flat() : []));
	await plainGame.printAfterGame();
	lines.print(...(await shareLines(session, plainGame.view, 'ascii')));
}

function promptOf({view, session}: PlainGame): string {
	const {event, dueBy} = view.policy;
	return event && dueBy !== undefined
		? `${describeGameNumber(event)}, ${describeTimeUntil(dueBy, session.clock.now())}. Your shot: `
		: 'Your shot: ';
}

function printGoal({lines, view}: PlainGame): void {
	const goal = describeGoal(view);
	if (goal && lines.isInteractive) {
		lines.print(goal);
	}
}

export async function playSolo(plainGame: PlainGame): Promise<void> {
	const {lines, session} = plainGame;
	const {id, rules, policy, asksReveal} = plainGame.view;
	lines.print(`BATTLESHIP ${occasionOf(policy) ?? rules.key}`, describeCommands(plainGame));

	printGoal(plainGame);

	if (asksReveal) {
		const shown = await plainGame.confirm(revealQuestion);
		printRefusal(lines, plainGame.isOver || (await session.send({type: 'reveal', game: id, shown})));
	}

	let shown: GameView | undefined;
	// Another of the player's connections may end the game while a line is awaited.
	const ended = plainGame.until(({ending}) => ending !== undefined);
	for (let {view} = plainGame; !plainGame.isOver; {view} = plainGame) {
		if (view.unranked && view.unranked !== shown?.unranked) {
			lines.print(`This game is unranked (${view.unranked}).`);
		}

		if (view.waters[1].counters.fired !== shown?.waters[1].counters.fired) {
			lines.print(...plainGame.position(), ...describeMissilesLeft(view));
		}

		shown = view;
		if (view.ending) {
			return printEnd(plainGame);
		}

		const line = await readCommand(lines, promptOf(plainGame), ended);
		if (line !== '' && !(await runLine(plainGame, line))) {
			return;
		}
	}
}
