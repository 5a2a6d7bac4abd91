import {occasionOf} from '../../engine/game/kinds.ts';
import {revealQuestion} from '../../client/actions.ts';
import {shareLines} from '../../client/text/daily.ts';
import {beatenBest, soloFigures} from '../../client/text/results.ts';
import type {GameView} from '../../protocol/views.ts';
import {describeCommands, obey} from './commands.ts';
import {printRefusal, readCommand} from '../io/line-io.ts';
import type {Sitting} from './plain-game.ts';

async function printEnd(sitting: Sitting): Promise<void> {
	const {lines, session} = sitting;
	lines.print('GAME OVER');
	await lines.wait(sitting.until(({isScoring}) => !isScoring));
	const {view} = sitting;
	const beaten = beatenBest(view);
	lines.print(
		...soloFigures(view).map(([label, value]) => `${label}: ${value}`),
		...(beaten === undefined ? [] : [`A personal best: your last was ${beaten}.`]),
	);
	await sitting.printDebrief();
	lines.print(...(await shareLines(session, sitting.view, 'ascii')));
}

export async function playSolo(sitting: Sitting): Promise<void> {
	const {lines, session} = sitting;
	const {id, rules, policy, asksReveal} = sitting.view;
	lines.print(`BATTLESHIP ${occasionOf(policy) ?? rules.key}`, describeCommands(sitting));
	if (asksReveal) {
		const shown = await sitting.confirm(revealQuestion);
		printRefusal(lines, sitting.isOver || (await session.send({type: 'reveal', game: id, shown})));
	}

	let shown: GameView | undefined;
	// Another of the player's windows may end the game while a line is awaited.
	const ended = sitting.until(({ending}) => ending !== undefined);
	for (let {view} = sitting; !sitting.isOver; {view} = sitting) {
		if (view.unranked && view.unranked !== shown?.unranked) {
			lines.print(`This game is unranked (${view.unranked}).`);
		}

		if (view.waters[1].counters.fired !== shown?.waters[1].counters.fired) {
			lines.print(...sitting.position());
		}

		shown = view;
		if (view.ending) {
			return printEnd(sitting);
		}

		const line = await readCommand(lines, 'Your shot: ', ended);
		if (line !== '' && !(await obey(sitting, line))) {
			return;
		}
	}
}
