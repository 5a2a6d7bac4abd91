import {printFleet} from '../engine/notation.ts';
import {otherSide} from '../engine/rules.ts';
import {atMost} from '../play/clock.ts';
import {until} from '../play/observable.ts';
import type {Session} from '../play/session.ts';
import {describeAppraisal, describeRemarks} from '../play/verdict.ts';
import type {GameView} from '../play/views.ts';
import {printWaters} from './board.ts';
import type {Lines} from './lines.ts';

/** In milliseconds. The admiral's mean under new rules is found by play, and the line reads well without it. */
const standardPatience = 3000;

/** One game being played in lines. */
export class Sitting {
	readonly lines: Lines;
	readonly session: Session;
	#view: GameView;

	constructor(lines: Lines, session: Session, view: GameView) {
		this.lines = lines;
		this.session = session;
		this.#view = view;
	}

	get view(): GameView {
		this.#view = this.session.game.get() ?? this.#view;
		return this.#view;
	}

	get isQuiet(): boolean {
		return this.session.player.get().settings.quiet;
	}

	/** Resolves once the view passes the test. */
	until(test: (view: GameView) => boolean): Promise<unknown> {
		return until(this.session.game, () => test(this.view));
	}

	/** A line cannot be filled in later, so what is said of a game's end is printed once it is all there. */
	async printDebrief(): Promise<void> {
		const done = this.until(({isAppraising}) => !isAppraising);
		await this.lines.wait(Promise.race([done, this.until(({appraisal}) => appraisal !== undefined)]));
		await this.lines.wait(atMost(this.session.clock, standardPatience, done));
		this.lines.print(...[describeAppraisal(this.view) ?? [], describeRemarks(this.view) ?? []].flat());
	}

	boards(): string[] {
		const {waters, side = 0, policy, notes, names, phase} = this.view;
		if (!policy.duel) {
			return printWaters(waters[1], notes);
		}

		// Lines stay on the screen for the next person at the keyboard to read.
		const isShared = policy.sharesKeyboard && phase !== 'over';
		const titles = policy.sharesKeyboard ? names.map((name) => `${name}'s waters:`) : [];
		return [
			titles[side] ?? 'Your waters:',
			...printWaters(isShared ? {...waters[side], fleet: undefined} : waters[side]),
			titles[otherSide(side)] ?? 'Enemy waters:',
			...printWaters(waters[otherSide(side)], isShared ? [] : notes),
		];
	}

	/** The boards, unless the player would rather do without, and the ships where those are shown. */
	position(): string[] {
		const {revealed, waters} = this.view;
		return [
			...(this.isQuiet ? [] : this.boards()),
			...(revealed && waters[1].fleet ? [printFleet(waters[1].fleet)] : []),
		];
	}
}
