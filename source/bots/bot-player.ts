import {type Fleet, operational} from '../engine/fleet/fleet.ts';
import {fire, initialize} from '../engine/game/waters.ts';
import {includesLocation} from '../engine/location.ts';
import {parseLocation, printLocation} from '../engine/notation/notation.ts';
import {isRefusal, quote} from '../engine/refusal.ts';
import type {Rules} from '../engine/rules/rules.ts';
import {printReply} from '../engine/shot-import/reply.ts';
import {BotProcess, type Heard} from './bot-process.ts';

export type BotTerms = {
	readonly rules: Rules;
	readonly environment: NodeJS.ProcessEnv;
	readonly moveSeconds: number;
};

export type Forfeit = {
	/** What the bot did, with no subject: `exited with code 1`. */
	readonly cause: string;
	/** The last lines of its standard error. */
	readonly errors: readonly string[];
};

/** On top of the first move's time, for an interpreter or a compiler to start in. */
const startSeconds = 5;
/** In milliseconds: for a bot with no cell left to fire at, and for one whose input has ended. */
const briefPatience = 250;

/** Referees one bot's games, and starts its program again whenever that is needed. */
export class BotPlayer {
	/** Whether it has ever called a shot. */
	hasFired = false;
	readonly #command: string;
	readonly #terms: BotTerms;
	#program: BotProcess | undefined;
	#speaksAfterGames: boolean | undefined;
	#isStopped = false;

	constructor(command: string, terms: BotTerms) {
		this.#command = command;
		this.#terms = terms;
	}

	/** The number of shots that it took, or why it lost the game. */
	async play(fleet: Fleet): Promise<number | Forfeit> {
		const {rules, moveSeconds} = this.#terms;
		let {program, heard} = await this.#open();
		let waters = initialize(rules, fleet);
		const forfeit = (cause: string): Forfeit => {
			program.stop();
			return {cause, errors: program.transcript.lastErrors};
		};

		for (; heard.type === 'shot'; heard = await program.hear(['shot'], moveSeconds * 1000)) {
			this.hasFired = true;
			const location = parseLocation(rules, heard.cell);
			if (isRefusal(location)) {
				return forfeit(`fired an illegal shot: ${location.refused}`);
			}

			const fired = waters.shots.map((shot) => shot.location);
			if (includesLocation(fired, location)) {
				return forfeit(`fired an illegal shot: ${printLocation(location)} for the second time`);
			}

			const answered = fire(waters, location);
			waters = answered.waters;
			program.say(printReply(rules, answered.shot));
			if (!operational(waters.fleet)) {
				await this.#close(program, waters.shots.length < rules.rows * rules.columns);
				return waters.shots.length;
			}
		}

		const {lastLine} = program.transcript;
		const advice = this.hasFired ? '' : '; is its output flushed?';
		const clue = lastLine ? `, after printing ${quote(lastLine)}` : advice;
		return forfeit(
			heard.type === 'ended' ? heard.cause : `ran out of time (--move-time ${moveSeconds})${clue}`,
		);
	}

	async dismiss(): Promise<void> {
		await (this.#program?.isInStep && this.#program.dismiss(briefPatience));
		this.stop();
	}

	/** Ends its program at once, and starts no other. */
	stop(): void {
		this.#isStopped = true;
		this.#program?.stop();
	}

	/** Starts a game, and hears its first shot. */
	async #open(): Promise<{program: BotProcess; heard: Heard}> {
		const {environment, moveSeconds} = this.#terms;
		const running = this.#program;
		if (running?.isInStep) {
			running.say('new');
			const heard = await running.hear(['shot'], moveSeconds * 1000);
			// A program may play one game and exit.
			if (heard.type !== 'ended' || !heard.isClean) {
				return {program: running, heard};
			}
		}

		running?.stop();
		if (this.#isStopped) {
			throw new Error('A bot that was stopped cannot play');
		}

		const program = new BotProcess(this.#command, environment);
		this.#program = program;
		return {program, heard: await program.hear(['shot'], (moveSeconds + startSeconds) * 1000)};
	}

	/**
	 * A bot that does not count sinkings fires once more, and that shot must not be taken for the next game's
	 * first. Others print `GAME OVER`, or nothing; the wait for those is made only once.
	 */
	async #close(program: BotProcess, hasCellsLeft: boolean): Promise<void> {
		if (this.#speaksAfterGames !== false) {
			const patience = hasCellsLeft ? this.#terms.moveSeconds * 1000 : briefPatience;
			const {type} = await program.hear(['shot', 'over'], patience);
			this.#speaksAfterGames ??= hasCellsLeft ? type !== 'silence' : undefined;
		}
	}
}
