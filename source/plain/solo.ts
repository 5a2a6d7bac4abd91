import {printFleet} from '../engine/notation.ts';
import {shareLines} from '../play/daily.ts';
import type {SeatView} from '../play/seat.ts';
import {soloFigures} from '../play/verdict.ts';
import {printWaters} from './board.ts';
import {describeCommands, obey, type Table} from './commands.ts';
import {confirm, printRefusal, readCommand} from './lines.ts';

function printPosition({waters: [, waters], revealed}: SeatView): string[] {
	return [...printWaters(waters), ...(revealed && waters.fleet ? [printFleet(waters.fleet)] : [])];
}

/** The lines to paste to friends, for a daily board that was finished. */
export async function dailyShare({session, seat}: Omit<Table, 'lines'>): Promise<string[]> {
	const {daily, ending, waters} = seat.get();
	return daily && ending?.reason === 'sunk'
		? shareLines(daily, waters[1].shots, await session.scoreboard.streak(daily))
		: [];
}

export async function playSolo(table: Table): Promise<void> {
	const {lines, seat} = table;
	const {rules, daily, asksReveal} = seat.get();
	lines.print(`BATTLESHIP ${daily ? `daily ${daily}` : rules.key}`, describeCommands(table));
	if (asksReveal) {
		const shown = await confirm(lines, 'Show the ships? That makes the game unranked.');
		printRefusal(lines, await seat.submit({type: 'reveal', shown}));
	}

	let shown: SeatView | undefined;
	for (let view = seat.get(); ; view = seat.get()) {
		if (view.unranked && view.unranked !== shown?.unranked) {
			lines.print(`This game is unranked (${view.unranked}).`);
		}

		if (view.waters[1].counters.fired !== shown?.waters[1].counters.fired) {
			lines.print(...printPosition(view));
		}

		shown = view;
		if (view.ending) {
			const figures = soloFigures(view).map(([label, value]) => `${label}: ${value}`);
			lines.print('GAME OVER', ...figures, ...(await dailyShare(table)));
			return;
		}

		if (!(await obey(table, await readCommand(lines, 'Your shot: ')))) {
			return;
		}
	}
}
