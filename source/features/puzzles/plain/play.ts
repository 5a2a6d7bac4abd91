import type {GameStore} from '../../../client/game-store.ts';
import {type LineIo, printRefusal, readCommand} from '../../../plain/io/line-io.ts';
import type {PuzzleSettings} from '../rules/saved.ts';
import {describePuzzleScore, puzzleRules, puzzleTitle} from '../text.ts';
import type {HintView, OpenPuzzleView} from '../views.ts';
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
	readonly #session: GameStore;
	#view: OpenPuzzleView;

	constructor(lines: LineIo, session: GameStore, view: OpenPuzzleView) {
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

			if (!printRefusal(lines, line)) {
				await this.#run(line);
			}
		}

		await this.#session.send({type: 'closePuzzle', id});
		if (this.#view.ending) {
			lines.print(...printPuzzleEnding(this.#view, this.#session.today.get().serverName));
		} else if (this.#view.isSaved) {
			lines.print(`Saved. Carry on with: resume ${id}`);
		}
	}

	async #run(line: Exclude<PuzzleLine, 'quit'>): Promise<void> {
		switch (line) {
			case 'hint':
				return this.#hint();
			case 'check':
				return this.#check();
			case 'status':
				return this.#status();
			case 'warnings on':
			case 'warnings off':
				return this.#changeSettings(
					{showsBroken: line === 'warnings on'},
					line.replace('warnings', 'Warnings are'),
				);
			case 'autofill on':
			case 'autofill off':
				return this.#changeSettings(
					{fillsWater: line === 'autofill on'},
					line.replace('autofill', 'Autofill is'),
				);
			case 'board':
				return this.#lines.print(...printPuzzleBoard(this.#view), ...printBroken(this.#view));
			case 'help':
				return this.#lines.print(puzzleRules, puzzleLegend, ...puzzleHelp);
			default:
				return this.#mark(line);
		}
	}

	async #mark(line: Exclude<PuzzleLine, string>): Promise<void> {
		const next = await this.#session.send({type: 'markPuzzle', id: this.#view.id, ...line});
		if (printRefusal(this.#lines, next)) {
			return;
		}

		if (line.action === 'bookmark') {
			this.#say(next, 'Bookmark set. Type return to come back to it.');
		} else {
			this.#showMove(next);
		}
	}

	async #hint(): Promise<void> {
		const next = await this.#session.send({type: 'hintPuzzle', id: this.#view.id});
		if (printRefusal(this.#lines, next)) {
			return;
		}

		if (next.hint && !next.hint.isMade) {
			const {trial} = next.hint;
			this.#say(
				next,
				...(trial ? this.#boardUnlessQuiet(next, trial) : []),
				...printHint(next.size, next.hint),
			);
		} else {
			this.#showMove(next);
		}
	}

	async #check(): Promise<void> {
		const checked = await this.#session.send({type: 'checkPuzzle', id: this.#view.id});
		if (!printRefusal(this.#lines, checked)) {
			this.#lines.print(`${checked.message}.`);
		}
	}

	async #status(): Promise<void> {
		const next = await this.#session.send({type: 'viewPuzzle', id: this.#view.id});
		if (!printRefusal(this.#lines, next)) {
			const time = `Time: ${describePuzzleScore(next)}`;
			this.#say(next, time, printFleetFound(next), ...printSolvers(next), ...printBroken(next));
		}
	}

	async #changeSettings(change: Partial<PuzzleSettings>, message: string): Promise<void> {
		if (printRefusal(this.#lines, await this.#session.send({type: 'puzzleSettings', ...change}))) {
			return;
		}

		const next = await this.#session.send({type: 'viewPuzzle', id: this.#view.id});
		if (!printRefusal(this.#lines, next)) {
			this.#say(next, `${message}.`, ...printBroken(next));
		}
	}

	#say(next: OpenPuzzleView, ...text: string[]): void {
		this.#view = next;
		this.#lines.print(...text);
	}

	#boardUnlessQuiet(view: OpenPuzzleView, trial?: HintView['trial']): string[] {
		return this.#session.player.get().settings.quiet ? [] : printPuzzleBoard(view, trial);
	}

	#showMove(next: OpenPuzzleView): void {
		this.#say(next, describeChange(this.#view, next), ...this.#boardUnlessQuiet(next), ...printBroken(next));
	}
}

/** Plays an open puzzle until it is solved or the player leaves. */
export function playPuzzleInLines(lines: LineIo, session: GameStore, view: OpenPuzzleView): Promise<void> {
	return new PlainPuzzle(lines, session, view).play();
}
