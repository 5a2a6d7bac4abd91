import {describeEnding, describeWinner} from '../../../client/text/results.ts';
import {quote, refuse} from '../../../engine/refusal.ts';
import {describePause} from '../../../plain/game/notifications.ts';
import type {PlainGame} from '../../../plain/game/plain-game.ts';
import {printRefusal, readCommand} from '../../../plain/io/line-io.ts';

const watchCommands = 'Each shot is printed as it is fired. Type board, lobby or quit.';
const endOfInput = '\n';

async function runWatcherLine(plainGame: PlainGame, line: string): Promise<void> {
	const {lines, otherCommands} = plainGame;
	const word = line.toLowerCase();
	if (word === 'quit') {
		plainGame.hasQuit = true;
	} else if (word === 'board') {
		lines.print(...plainGame.boards());
	} else if (word === 'help' || word === '?') {
		lines.print(watchCommands);
	} else if (!(await otherCommands?.runLine(line))) {
		printRefusal(lines, refuse(`${quote(line)} is not a command for a watcher; type board, lobby or quit`));
	}
}

/** Follows a duel to its end. That needs no input, so only a person's end of input leaves it. */
export async function watchDuel(plainGame: PlainGame): Promise<void> {
	const {lines} = plainGame;
	const {rules, names} = plainGame.view;
	lines.print(`BATTLESHIP ${rules.key} watching ${names.join(' v ')}`);
	await plainGame.printHeadToHead();
	lines.print(watchCommands, ...describePause(plainGame.view), ...plainGame.position());
	const ended = plainGame.until(({ending}) => ending !== undefined);
	while (!plainGame.view.ending && !plainGame.isOver) {
		const line = await readCommand(lines, '> ', ended, lines.isInteractive ? 'quit' : endOfInput);
		if (line === endOfInput) {
			plainGame.hasQuit = !(await lines.wait(ended));
		} else if (line !== '') {
			await runWatcherLine(plainGame, line);
		}
	}

	const {view} = plainGame;
	if (view.ending) {
		lines.print(...plainGame.position(), 'GAME OVER', describeWinner(view), describeEnding(view, 'shot'));
	}
}
