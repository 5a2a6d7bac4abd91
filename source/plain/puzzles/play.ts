import type {Session} from '../../client/session.ts';
import {describePuzzleScore, puzzleRules, puzzleTitle} from '../../client/text/puzzles.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {OpenPuzzleView} from '../../protocol/puzzles/views.ts';
import {type LineIo, printRefusal, readCommand} from '../io/line-io.ts';
import {withLobbyNotifications} from '../lobby/notifications.ts';
import {
	describeChange,
	printBroken,
	printFleetFound,
	printHint,
	printPuzzleBoard,
	printPuzzleEnding,
	printSolvers,
	puzzleLegend,
} from './board.ts';
import {type PuzzleLine, parsePuzzleLine, puzzleHelp} from './commands.ts';

/** One puzzle in lines of text. */
class PlainPuzzle {
	readonly #lines: LineIo;
	readonly #session: Session;
	#view: OpenPuzzleView;

	constructor(lines: LineIo, session: Session, view: OpenPuzzleView) {
		this.#lines = lines;
		this.#session = session;
		this.#view = view;
	}

	async play(): Promise<void> {
		const lines = this.#lines;
		const {id, size, greeting, ending} = this.#view;
		const introduction = [
			puzzleRules,
			'Type ship B3 B4, water C1, clear B3, hint, check, undo, board, help or quit.',
		];
		lines.print(
			`BATTLESHIP ${puzzleTitle(this.#view).toLowerCase()}`,
			...(greeting ? [`${greeting}.`] : []),
			...(ending ? [] : introduction),
		);
		lines.print(...printPuzzleBoard(this.#view), ...printBroken(this.#view));
		while (!this.#view.ending) {
			const line = parsePuzzleLine(size, await readCommand(lines, 'Your move: '));
			if (line === 'quit') {
				break;
			}

			await (printRefusal(lines, line) || this.#run(line));
		}

		await this.#session.send({type: 'closePuzzle', id});
		if (this.#view.ending) {
			lines.print(...printPuzzleEnding(this.#view, this.#session.today.get().serverName));
		} else if (this.#view.isSaved) {
			lines.print(`Saved. Carry on with: resume ${id}`);
		}
	}

	async #run(line: Exclude<PuzzleLine, 'quit'>): Promise<unknown> {
		const [lines, session, view] = [this.#lines, this.#session, this.#view];
		const {id} = view;
		if (typeof line !== 'string') {
			const next = await session.send({type: 'markPuzzle', id, ...line});
			return (
				printRefusal(lines, next) ||
				(line.action === 'bookmark'
					? this.#say(next, 'Bookmark set. Type return to come back to it.')
					: this.#showMove(next))
			);
		}

		switch (line) {
			case 'hint': {
				const next = await session.send({type: 'hintPuzzle', id});
				return (
					printRefusal(lines, next) ||
					(next.hint && !next.hint.isMade
						? this.#say(next, ...printHint(view.size, next.hint))
						: this.#showMove(next))
				);
			}

			case 'check': {
				const checked = await session.send({type: 'checkPuzzle', id});
				return printRefusal(lines, checked) || lines.print(`${checked.message}.`);
			}

			case 'warnings on':
			case 'warnings off':
			case 'status': {
				const next = await session.send(
					// A move with no cells changes nothing, and brings the time up to date.
					line === 'status'
						? {type: 'markPuzzle', id, action: 'clear'}
						: {type: 'showBrokenRules', id, isOn: line === 'warnings on'},
				);
				if (isRefusal(next)) {
					return printRefusal(lines, next);
				}

				const status = [`Time: ${describePuzzleScore(next)}`, printFleetFound(next), ...printSolvers(next)];
				return this.#say(
					next,
					...(line === 'status' ? status : [`Warnings are ${next.showsBroken ? 'on' : 'off'}.`]),
					...printBroken(next),
				);
			}

			case 'board':
				return lines.print(...printPuzzleBoard(view), ...printBroken(view));
			case 'help':
				return lines.print(puzzleRules, puzzleLegend, ...puzzleHelp);
		}
	}

	#say(next: OpenPuzzleView, ...text: string[]): void {
		this.#view = next;
		this.#lines.print(...text);
	}

	#showMove(next: OpenPuzzleView): void {
		const board = this.#session.player.get().settings.quiet ? [] : printPuzzleBoard(next);
		this.#say(next, describeChange(this.#view, next), ...board, ...printBroken(next));
	}
}

/** Plays an open puzzle until it is solved or the player leaves. */
export function playPuzzleInLines(lines: LineIo, session: Session, view: OpenPuzzleView): Promise<void> {
	return withLobbyNotifications(lines, session, () => new PlainPuzzle(lines, session, view).play(), {
		hasOffers: false,
	});
}
