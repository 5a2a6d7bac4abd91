import {type Fleet, operational} from '../engine/fleet/fleet.ts';
import type {Shot} from '../engine/game/shot.ts';
import {fire, initialize} from '../engine/game/waters.ts';
import {type Location, sameLocation} from '../engine/location.ts';
import {parseLocation, printLocation} from '../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../engine/refusal.ts';
import type {Rules} from '../engine/rules/rules.ts';
import {printReply} from '../engine/shot-import/reply.ts';
import {BotProcess, type Heard} from './bot-process.ts';
import {GameLog} from './game-log.ts';
import {Transcript} from './transcript.ts';

export type BotTerms = {
	readonly rules: Rules;
	readonly environment: NodeJS.ProcessEnv;
	readonly moveSeconds: number;
	/** For all the shots of one game together. Infinite where there is no limit. */
	readonly gameSeconds: number;
};

export type Forfeit = {
	/** What the bot did, with no subject: `exited with code 1`. */
	readonly cause: string;
	/** The last lines of its standard error. */
	readonly errors: readonly string[];
};

export type BotGame = {
	readonly fleet: Fleet;
	readonly shots: readonly Shot[];
	/** As a `GameLog` holds them. */
	readonly lines: readonly string[];
	/** Unset if the bot sank the fleet. */
	readonly forfeit?: Forfeit;
};

/** On top of the first move's time, for an interpreter or a compiler to start in. */
const startSeconds = 5;
/** In milliseconds: for a bot with no cell left to fire at, and for one whose input has ended. */
const briefWait = 250;

function parseTarget(rules: Rules, shots: readonly Shot[], cell: string): Location | Refusal {
	const location = parseLocation(rules, cell);
	return !isRefusal(location) && shots.some((shot) => sameLocation(shot.location, location))
		? refuse(`${printLocation(location)} for the second time`)
		: location;
}

/** Referees one bot's games, and starts its program again whenever that is needed. */
export class BotPlayer {
	/** Whether it has ever called a shot. */
	hasFired = false;
	readonly #command: string;
	readonly #terms: BotTerms;
	#program: BotProcess | undefined;
	#log = new GameLog();
	/** What is left of this game's time. */
	#secondsLeft = 0;
	#printsPrompts = false;
	#printsAfterGames: boolean | undefined;

	constructor(command: string, terms: BotTerms) {
		this.#command = command;
		this.#terms = terms;
	}

	async play(fleet: Fleet): Promise<BotGame> {
		const {rules, gameSeconds} = this.#terms;
		this.#log = new GameLog();
		this.#secondsLeft = gameSeconds;
		let {program, heard} = await this.#beginGame();
		let waters = initialize(rules, fleet);
		const game = (): BotGame => ({fleet, shots: waters.shots, lines: [...this.#log.lines]});
		const forfeit = (cause: string): BotGame => {
			program.stop();
			return {...game(), forfeit: {cause, errors: program.transcript.lastErrors}};
		};

		for (; heard.type === 'shot'; heard = await this.#hearShot(program)) {
			this.hasFired = true;
			const location = parseTarget(rules, waters.shots, heard.cell);
			if (isRefusal(location)) {
				return forfeit(`fired an illegal shot: ${location.refused}`);
			}

			const answered = fire(waters, location);
			waters = answered.waters;
			this.#say(program, printReply(rules, answered.shot));
			if (!operational(waters.fleet)) {
				await this.#endGame(program, waters.shots.length < rules.rows * rules.columns);
				return game();
			}
		}

		return forfeit(this.#whyNoShot(heard, program.transcript.lastLine));
	}

	/** Ends its input, and then its program. */
	async dismiss(): Promise<void> {
		await (this.#program?.isReadyForGame && this.#program.dismiss(briefWait));
		this.stop();
	}

	/** Ends its program at once. */
	stop(): void {
		this.#program?.stop();
	}

	#say(program: BotProcess, line: string): void {
		this.#log.sent(line);
		program.say(line);
	}

	/** Gives the program that is to play, and its first shot. */
	async #beginGame(): Promise<{program: BotProcess; heard: Heard}> {
		const running = this.#program;
		if (running?.isReadyForGame) {
			this.#say(running, 'new');
			const heard = await this.#hearShot(running);
			// A program may play one game and exit.
			if (heard.type !== 'ended' || !heard.isClean) {
				return {program: running, heard};
			}
		}

		running?.stop();
		const transcript = new Transcript((line, call) => this.#log.printed(line, call?.type === 'shot'));
		transcript.allowsPrompts = this.#printsPrompts;
		const program = new BotProcess(this.#command, this.#terms.environment, transcript);
		this.#program = program;
		return {program, heard: await this.#hearShot(program, true)};
	}

	/** The game's clock does not run while a program starts. */
	async #hearShot(program: BotProcess, isStarting = false): Promise<Heard> {
		const seconds = Math.min(this.#terms.moveSeconds, this.#secondsLeft) + (isStarting ? startSeconds : 0);
		const askedAt = performance.now();
		const heard = await program.hear(['shot'], Math.max(0, seconds) * 1000);
		const {transcript} = program;
		// `Result? Fire at B2` looks like a remark such as `debug: fire at B2`, until the bot waits for the answer.
		if (heard.type === 'silence' && !this.#printsPrompts && transcript.shotAfterPrompt) {
			this.#printsPrompts = true;
			transcript.allowsPrompts = true;
			return transcript.shotAfterPrompt;
		}

		if (heard.type === 'shot' && !isStarting) {
			this.#secondsLeft -= (performance.now() - askedAt) / 1000;
		}

		return heard;
	}

	#whyNoShot(heard: Heard, lastLine: string): string {
		const {moveSeconds, gameSeconds} = this.#terms;
		const clue =
			lastLine && `, after printing ${quote(lastLine)}; a shot is a whole line, such as "Fire at A1"`;
		if (heard.type === 'ended') {
			return heard.cause + (this.hasFired ? '' : clue);
		}

		const isGameTime = this.#secondsLeft < moveSeconds;
		const limit = isGameTime ? `--game-time ${gameSeconds}` : `--move-time ${moveSeconds}`;
		const advice = this.hasFired ? '' : '; is its output flushed?';
		return `ran out of time (${limit})${clue || advice}`;
	}

	/**
	 * A bot that does not count sinkings fires once more, and that shot must not be taken for the next game's
	 * first. Others print `GAME OVER`, or nothing; the wait for those that print nothing is made only once.
	 */
	async #endGame(program: BotProcess, hasCellsLeft: boolean): Promise<void> {
		if (this.#printsAfterGames !== false) {
			const wait = hasCellsLeft ? this.#terms.moveSeconds * 1000 : briefWait;
			const {type} = await program.hear(['shot', 'over'], wait);
			this.#printsAfterGames ??= hasCellsLeft ? type !== 'silence' : undefined;
		}
	}
}
