import type {Fleet} from '../../../engine/fleet/fleet.ts';
import {layoutProblem, type Ship} from '../../../engine/fleet/fleet.ts';
import {shotsBy} from '../../../engine/game/game.ts';
import type {Turn} from '../../../engine/game/play.ts';
import {type Decision, type Player, playAsync, soloLineup} from '../../../engine/game/play.ts';
import type {Evidence, Shot} from '../../../engine/game/shot.ts';
import {byMissile, locationsFiredAt} from '../../../engine/game/shot.ts';
import {weaponProblem, weaponStatuses} from '../../../engine/game/weapon-use.ts';
import {includesLocation, isIsland, type Location} from '../../../engine/location.ts';
import {alreadyGuessed, parseLocation, printLocation} from '../../../engine/notation/notation.ts';
import {parsePlacement} from '../../../engine/notation/placement-line.ts';
import {parseUse} from '../../../engine/notation/weapon-line.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {printMissileReply} from '../reply.ts';
import {BotProcess, type Heard} from './bot-process.ts';
import {GameLog} from './game-log.ts';
import type {Call} from './transcript.ts';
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

/** The ships that these lines place, in the order of the rules. */
function readFleet(rules: Rules, lines: readonly string[]): Ship[] | Refusal {
	const ships: Ship[] = [];
	for (const line of lines) {
		const ship = parsePlacement(rules, line);
		if (isRefusal(ship)) {
			return refuse(`placed a ship wrongly: ${ship.refused}`);
		}

		ships.push(ship);
	}

	const fleet = rules.fleet.flatMap((kind) => {
		const index = ships.findIndex(({name, length}) => name === kind.name && length === kind.length);
		return index === -1 ? [] : ships.splice(index, 1);
	});
	const problem =
		fleet.length < rules.fleet.length || ships.length > 0
			? `Place each of the ${rules.fleet.length} ships once, or none`
			: layoutProblem(rules, fleet);
	return problem ? refuse(`placed its fleet wrongly: ${problem}`) : fleet;
}

/** A bot as a player. It speaks the protocol, keeps the bot's clock, and starts its program whenever that is needed. */
export class BotPlayer implements Player<Promise<Decision>> {
	/** Whether it has ever called a shot. */
	hasFired = false;
	readonly #command: string;
	readonly #terms: BotTerms;
	#program: BotProcess | undefined;
	#log = new GameLog();
	/** What is left of this game's time. */
	#secondsLeft = 0;
	/** The cell that it called last. */
	#target = '';
	/** The islands that it has called in this game. */
	#islandsCalled: Location[] = [];
	/** The lines that placed its ships in this game. */
	#placings: string[] = [];
	/** Its first shot of a duel, which also shows that it has done placing. */
	#opening: Heard | undefined;
	/** The weapons that it has been told are lost in this game. */
	#toldLost: string[] = [];
	#printsPrompts = false;
	#printsAfterGames: boolean | undefined;

	constructor(command: string, terms: BotTerms) {
		this.#command = command;
		this.#terms = terms;
	}

	/** Plays a game alone, or the rest of one whose `earlier` turns it has taken in a duel. */
	async playSolo(fleet: Fleet, earlier: readonly Decision[] = []): Promise<BotGame> {
		const replayed = earlier.values();
		const player: Player<Decision | Promise<Decision>> = {
			aim: (evidence, turn): Decision | Promise<Decision> =>
				replayed.next().value ?? this.aim(evidence, turn),
		};
		const {game, forfeit} = await playAsync(soloLineup(this.#terms.rules, player, fleet));
		const shots = shotsBy(game, 0);
		if (forfeit) {
			return {fleet, shots, lines: [...this.#log.lines], forfeit: this.forfeit(forfeit.cause)};
		}

		await this.#endGame(shots);
		return {fleet, shots, lines: [...this.#log.lines]};
	}

	/** Begins a duel, with the fleet that the bot places before its first shot, or else the one that it was dealt. */
	async placeFleet(dealt: Fleet): Promise<Decision> {
		const heard = await this.#beginGame();
		if (heard.type !== 'shot') {
			return refuse(this.#whyNoShot(heard));
		}

		this.#opening = heard;
		const ships = this.#placings.length === 0 ? dealt : readFleet(this.#terms.rules, this.#placings);
		return isRefusal(ships) ? ships : {type: 'place', ships};
	}

	/** Tells the bot the answer to its last shot, and waits for its next. */
	async aim(evidence: Evidence, turn: Turn): Promise<Decision> {
		if (evidence.shots.length > 0) {
			return this.#decide(evidence, turn, await this.#hearShot(this.#answer(evidence.shots)));
		}

		const heard = this.#opening ?? (await this.#beginGame());
		this.#opening = undefined;
		return this.#decide(evidence, turn, heard);
	}

	async #decide(evidence: Evidence, turn: Turn, heard: Heard): Promise<Decision> {
		const {rules} = evidence;
		if (heard.type !== 'shot') {
			return refuse(this.#whyNoShot(heard));
		}

		this.hasFired = true;
		const aim = parseUse(rules, heard.cell) ?? parseLocation(rules, heard.cell);
		if (isRefusal(aim)) {
			return refuse(`fired an illegal shot: ${aim.refused}`);
		}

		if ('weapon' in aim) {
			const problem = weaponProblem(evidence, weaponStatuses(evidence), aim);
			if (problem) {
				return refuse(`made an illegal move: ${problem.refused}`);
			}

			if (turn.weapons.includes(aim.weapon) || this.#toldLost.includes(aim.weapon)) {
				return {type: 'weapon', use: aim};
			}

			// A bot is told nothing of its own fleet, so it cannot know that the weapon's ship has sunk.
			this.#toldLost.push(aim.weapon);
			return this.#askAgain(evidence, turn, 'lost');
		}

		this.#target = printLocation(aim);
		if (!isIsland(rules, aim)) {
			return {type: 'fire', cells: [aim]};
		}

		if (includesLocation(this.#islandsCalled, aim)) {
			return alreadyGuessed(aim);
		}

		// A bot need not know of islands, so one is a miss that costs nothing.
		this.#islandsCalled.push(aim);
		return this.#askAgain(evidence, turn, 'miss');
	}

	async #askAgain(evidence: Evidence, turn: Turn, answer: string): Promise<Decision> {
		const program = this.#program as BotProcess;
		this.#say(program, answer);
		return this.#decide(evidence, turn, await this.#hearShot(program));
	}

	/** Ends its input, and then its program. */
	async dismiss(): Promise<void> {
		if (this.#program?.isReadyForGame) {
			await this.#program.dismiss(briefWait);
		}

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

	/** Sends the answer to the last missile of these shots, and gives the program that fired it. */
	#answer(shots: readonly Shot[]): BotProcess {
		const program = this.#program as BotProcess;
		this.#say(program, printMissileReply(this.#terms.rules, byMissile(shots).at(-1) as [Shot, ...Shot[]]));
		return program;
	}

	/** Ends its program, and says what it did wrong. */
	forfeit(refusal: Refusal): Forfeit {
		this.stop();
		const cause =
			refusal.code === 'already-guessed'
				? `fired an illegal shot: ${this.#target} for the second time`
				: refusal.refused;
		return {cause, errors: this.#program?.transcript.lastErrors ?? []};
	}

	/** Waits for a game's first shot, from the running program or a new one. */
	async #beginGame(): Promise<Heard> {
		this.#log = new GameLog();
		this.#islandsCalled = [];
		this.#placings = [];
		this.#toldLost = [];
		this.#secondsLeft = this.#terms.gameSeconds;
		const running = this.#program;
		if (running?.isReadyForGame) {
			this.#say(running, 'new');
			const heard = await this.#hearShot(running);
			// A program may play one game and exit.
			if (heard.type !== 'ended' || !heard.isClean) {
				return heard;
			}
		}

		running?.stop();
		const transcript = new Transcript((line, call) => this.#notePrinted(line, call));
		transcript.allowsPrompts = this.#printsPrompts;
		const program = new BotProcess(this.#command, this.#terms.environment, transcript);
		this.#program = program;
		return this.#hearShot(program, true);
	}

	#notePrinted(line: string, call: Call | undefined): void {
		this.#log.printed(line, call?.type === 'shot');
		// One more than the fleet is enough to refuse it.
		if (call?.type === 'place' && this.#placings.length <= this.#terms.rules.fleet.length) {
			this.#placings.push(call.line);
		}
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

	#whyNoShot(heard: Heard): string {
		const {moveSeconds, gameSeconds} = this.#terms;
		const lastLine = this.#program?.transcript.lastLine;
		const clue = lastLine
			? `, after printing ${quote(lastLine)}; a shot is a whole line, such as "Fire at A1"`
			: '';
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
	async #endGame(shots: readonly Shot[]): Promise<void> {
		const {rules, moveSeconds} = this.#terms;
		const program = this.#answer(shots);
		if (this.#printsAfterGames === false) {
			return;
		}

		const hasCellsLeft =
			locationsFiredAt(shots).length + this.#islandsCalled.length < rules.rows * rules.columns;
		const {type} = await program.hear(['shot', 'over'], hasCellsLeft ? moveSeconds * 1000 : briefWait);
		if (hasCellsLeft) {
			this.#printsAfterGames ??= type !== 'silence';
		}
	}
}
