import {quote, refuse} from '../../engine/refusal.ts';
import {describeEnding, describeWinner} from '../../client/text/results.ts';
import {printRefusal, readCommand} from '../io/line-io.ts';
import {describePause} from './notifications.ts';
import type {Sitting} from './plain-game.ts';

const watchCommands = 'Each shot is printed as it is fired. Type board, lobby or quit.';
const endOfInput = '\n';

/** Follows a duel to its end. That needs no input, so only a person's end of input leaves it. */
export async function watchDuel(sitting: Sitting): Promise<void> {
	const {lines, company} = sitting;
	const {rules, names} = sitting.view;
	lines.print(`BATTLESHIP ${rules.key} watching ${names.join(' v ')}`);
	await sitting.printStanding();
	lines.print(watchCommands, ...describePause(sitting.view), ...sitting.position());
	const ended = sitting.until(({ending}) => ending !== undefined);
	while (!sitting.view.ending && !sitting.isOver) {
		const line = await readCommand(lines, '> ', ended, lines.isInteractive ? 'quit' : endOfInput);
		const word = line.toLowerCase();
		if (word === 'quit' || (line === endOfInput && !(await lines.wait(ended)))) {
			sitting.hasQuit = true;
		} else if (word === 'board') {
			lines.print(...sitting.boards());
		} else if (word === 'help' || word === '?') {
			lines.print(watchCommands);
		} else if (line.trim() !== '' && !(await company?.obey(line))) {
			printRefusal(lines, refuse(`${quote(line)} is not a command for a watcher; type board, lobby or quit`));
		}
	}

	const {view} = sitting;
	lines.print(
		...(view.ending ? [...sitting.position(), 'GAME OVER', describeWinner(view), describeEnding(view)] : []),
	);
}
