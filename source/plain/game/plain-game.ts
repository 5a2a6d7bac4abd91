import type {GameStore} from '../../client/game-store.ts';
import {peopleAt, scoreAt} from '../../client/text/match.ts';
import {addressedSide, describeLuck, describeRemarks} from '../../client/text/results.ts';
import {describeWeaponsLeft} from '../../client/text/weapons.ts';
import {atMost} from '../../common/clock.ts';
import {until} from '../../common/observable.ts';
import {printFleet} from '../../engine/notation/notation.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {confirm, type LineIo, printName} from '../io/line-io.ts';
import {printWaters} from './board.ts';

/** In milliseconds. */
const headToHeadTimeout = 1000;

function printHeadToHead(view: GameView): string[] {
	const people = peopleAt(view);
	const score = scoreAt(view);
	const ratings = people.map(({name, rating}) => `${name} ${rating ?? 'unrated'}`);
	return [
		...(people.some(({rating}) => rating !== undefined) ? [`Ratings: ${ratings.join(', ')}`] : []),
		...(score ? [`Score against ${people[1]?.name}: won ${score.won}, lost ${score.lost}`] : []),
	];
}

/** What a player on a server can type at a game, besides its own commands. */
export type OtherCommands = {
	readonly help: readonly string[];
	/** What is said of them at the start of a live duel. */
	readonly duelHelp: readonly string[];
	/** Whether a script's line is carried out at once, where its shots wait for their turn. */
	isUrgent(line: string): boolean;
	/** Carries out a line if it is one of them, and tells whether it was. */
	runLine(line: string): Promise<boolean>;
};

/** One game being played in lines. */
export class PlainGame {
	readonly lines: LineIo;
	readonly session: GameStore;
	readonly otherCommands: OtherCommands | undefined;
	hasQuit = false;
	#view: GameView;

	constructor(lines: LineIo, session: GameStore, view: GameView, otherCommands?: OtherCommands) {
		this.lines = lines;
		this.session = session;
		this.otherCommands = otherCommands;
		this.#view = view;
	}

	/** The game as it was last seen, with names that are safe to begin a line with. */
	get view(): GameView {
		this.#view = (this.#isDisplaced ? undefined : this.session.game.get()) ?? this.#view;
		return this.#view.policy.isShared ? {...this.#view, names: this.#view.names.map(printName)} : this.#view;
	}

	/** Whether the player has left, or has been seated at another game. */
	get isOver(): boolean {
		return this.hasQuit || this.#isDisplaced;
	}

	get #isDisplaced(): boolean {
		return this.session.game.get()?.id !== this.#view.id;
	}

	get isQuiet(): boolean {
		return this.session.player.get().settings.quiet;
	}

	/** Resolves once the view passes the test, or the player sits elsewhere. */
	until(test: (view: GameView) => boolean): Promise<true> {
		return until(this.session.game, () => this.#isDisplaced || test(this.view)).then(() => true);
	}

	/** A question about this game, which lapses if another takes its place. */
	confirm(question: string): Promise<boolean> {
		return confirm(
			this.lines,
			question,
			this.until(() => false),
		);
	}

	/** Both ratings, and the score between the players. A slow disk does not hold the duel up for them. */
	async printHeadToHead(): Promise<void> {
		const printed = this.until(({headToHead}) => headToHead !== undefined).then(() =>
			this.lines.print(...printHeadToHead(this.view)),
		);
		await this.lines.wait(atMost(this.session.clock, headToHeadTimeout, printed));
	}

	/** A line cannot be filled in later, so what is said of a game's end is printed once it is all there. */
	async printAfterGame(): Promise<void> {
		await this.lines.wait(this.until(({isAdjusting}) => !isAdjusting));
		this.lines.print(...[describeLuck(this.view, 'shot') ?? [], describeRemarks(this.view) ?? []].flat());
	}

	/** The boards, and the weapons that the player has left. */
	boards(): string[] {
		const {weapons, side, phase} = this.view;
		return [
			...this.#waters(),
			...(side === undefined || phase === 'over' ? [] : describeWeaponsLeft(weapons[side])),
		];
	}

	#waters(): string[] {
		const {waters, side = 0, policy, notes, names, phase} = this.view;
		if (!policy.duel) {
			return printWaters(waters[1], notes);
		}

		// Until the end nothing is seen to fall on the player's own waters.
		if (policy.correspondence && phase === 'battle') {
			return ['Enemy waters:', ...printWaters(waters[otherSide(side)], notes)];
		}

		const titles = addressedSide(this.view) === undefined ? names.map((name) => `${name}'s waters:`) : [];
		return [
			titles[side] ?? 'Your waters:',
			...printWaters(waters[side]),
			titles[otherSide(side)] ?? 'Enemy waters:',
			...printWaters(waters[otherSide(side)], notes),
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
