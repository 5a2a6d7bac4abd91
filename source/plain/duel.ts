import {count} from '../engine/notation.ts';
import {otherSide} from '../engine/rules.ts';
import {until} from '../play/observable.ts';
import {isOwnTurn, type SeatView} from '../play/seat.ts';
import {describeEnding, describeWinner} from '../play/verdict.ts';
import {printWaters} from './board.ts';
import {describeCommands, obey, type Table} from './commands.ts';
import {printRefusal, readCommand} from './lines.ts';
import {Shipyard} from './placing.ts';

function mustPlace({phase, placed, side = 0}: SeatView): boolean {
	return phase === 'placing' && !placed[side];
}

function printBoards({waters, side = 0}: SeatView): string[] {
	return [
		'Your waters:',
		...printWaters(waters[side]),
		'Enemy waters:',
		...printWaters(waters[otherSide(side)]),
	];
}

async function place({lines, session, seat}: Table, shipyard: Shipyard, command: string): Promise<void> {
	const isRandom = command.toLowerCase() === 'random';
	const fleet = isRandom ? shipyard.fill(seat.get().draft ?? [], session.random) : shipyard.place(command);
	if (fleet && !printRefusal(lines, fleet)) {
		printRefusal(lines, await seat.submit({type: 'place', fleet}));
	}
}

export async function playDuel(table: Table): Promise<void> {
	const {lines, seat} = table;
	const {rules, names, side = 0, unranked} = seat.get();
	const shipyard = new Shipyard(rules);
	// Against a person the game can end, by their clock or their choice, while a line is awaited.
	const ended = until(seat, (view) => view.phase === 'over').then(() => undefined);
	lines.print(`BATTLESHIP ${rules.key} v ${names[otherSide(side)]}`);
	if (unranked) {
		lines.print(`This duel is unranked (${unranked}).`);
	}

	let firedWhenShown: number | undefined;
	for (;;) {
		await lines.wait(until(seat, (view) => mustPlace(view) || isOwnTurn(view) || view.phase === 'over'));
		const view = seat.get();
		if (view.phase === 'over') {
			lines.print(...printBoards(view), 'GAME OVER', describeWinner(view), describeEnding(view));
			return;
		}

		const fired = view.waters[0].counters.fired + view.waters[1].counters.fired;
		if (mustPlace(view)) {
			lines.print(
				`Place ${shipyard.stillToPlace}: type random, or a line such as "${rules.fleet[0]?.name} B2 across".`,
			);
		} else if (isOwnTurn(view) && fired !== firedWhenShown) {
			lines.print(...(firedWhenShown === undefined ? [describeCommands(table)] : []));
			firedWhenShown = fired;
			lines.print(...printBoards(view), `Your turn: ${count(view.shotsDue, 'shot')}.`);
		}

		const command = await Promise.race([
			readCommand(lines, mustPlace(view) ? 'Place: ' : 'Your shot: '),
			ended,
		]);
		if (command !== undefined && mustPlace(seat.get()) && !/^(quit|resign|discard)$/i.test(command)) {
			await place(table, shipyard, command);
		} else if (command !== undefined && !(await obey(table, command))) {
			return;
		}
	}
}
